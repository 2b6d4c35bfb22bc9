#include "core/Text.h"

#include <QTextBoundaryFinder>

#include <algorithm>
#include <array>

namespace petyard {
namespace {

/// The longest emoji, a kiss with two skin tones, has 15 UTF-16 units.
constexpr qsizetype mostUnitsPerCharacter = 16;

bool isInvisible(char32_t point)
{
    // What draws nothing, though Unicode calls it a letter, a mark or a symbol, or has only reserved it.
    static constexpr std::array<std::pair<char32_t, char32_t>, 14> blanks{{
        {0x034F, 0x034F},   // grapheme joiner
        {0x115F, 0x1160},   // Hangul fillers
        {0x17B4, 0x17B5},   // Khmer inherent vowels
        {0x180B, 0x180F},   // Mongolian variation selectors
        {0x2065, 0x2065},   // reserved
        {0x2800, 0x2800},   // braille blank
        {0x3164, 0x3164},   // Hangul filler
        {0xFE00, 0xFE0F},   // variation selectors
        {0xFFA0, 0xFFA0},   // halfwidth Hangul filler
        {0xFFF0, 0xFFF8},   // reserved
        {0xFFFC, 0xFFFC},   // object replacement
        {0x16FE4, 0x16FE4}, // Khitan filler
        {0x1D159, 0x1D159}, // null notehead
        {0xE0000, 0xE0FFF}, // tags and more variation selectors
    }};
    const auto holdsIt = [point](const auto& range) { return range.first <= point && point <= range.second; };
    return QChar::isSpace(point) || QChar::category(point) == QChar::Other_Format ||
           std::ranges::any_of(blanks, holdsIt);
}

} // namespace

QString singleLine(const QString& text)
{
    QString line = text;
    for (QChar& character : line) {
        if (character.category() == QChar::Other_Control)
            character = u' ';
    }
    return line.simplified();
}

QString visibleLine(const QString& text)
{
    const QString line = singleLine(text);
    return std::ranges::all_of(line.toUcs4(), isInvisible) ? QString() : line;
}

qsizetype characterCount(const QString& text)
{
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text);
    qsizetype count = 0;
    while (characters.toNextBoundary() > 0)
        ++count;
    return std::max(count, (text.size() + mostUnitsPerCharacter - 1) / mostUnitsPerCharacter);
}

QString firstCharacters(const QString& text, qsizetype length)
{
    if (text.size() <= length)
        return text;
    const qsizetype units = std::max<qsizetype>(length, 0) * mostUnitsPerCharacter;
    const bool splitsPair = units > 0 && text.size() > units && text.at(units).isLowSurrogate();
    const QString start = text.left(splitsPair ? units - 1 : units);
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, start);
    for (qsizetype count = 0; count < length && characters.position() < start.size(); ++count)
        characters.toNextBoundary();
    return start.left(characters.position());
}

QString shortened(const QString& text, qsizetype length)
{
    return firstCharacters(text, length).trimmed();
}

bool sameWords(const QString& a, const QString& b)
{
    const auto form = QString::NormalizationForm_C;
    return a.normalized(form).compare(b.normalized(form), Qt::CaseInsensitive) == 0;
}

} // namespace petyard

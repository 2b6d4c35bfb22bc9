#include "chat/Understanding.h"

#include "core/Memory.h"
#include "core/Text.h"

#include <QJsonObject>
#include <QLocale>
#include <QRegularExpression>

namespace petyard {
namespace {

/// Anything longer is a story, in which a pattern would only find what is not meant.
constexpr int longestRequest = 160;

/// Lower case, with one space around each word.
QString wordsOf(const QString& text)
{
    static const QRegularExpression apostrophes("['’]");
    static const QRegularExpression between(R"([^\p{L}\p{N}\p{M}]+)");
    return QString(' ' + text.normalized(QString::NormalizationForm_KC).toCaseFolded() + ' ')
        .remove(apostrophes)
        .replace(between, " ");
}

bool mentions(const QString& words, const QString& phrase)
{
    QString wanted = wordsOf(phrase);
    wanted.chop(phrase.endsWith('*') ? 1 : 0);
    return !wanted.trimmed().isEmpty() && words.contains(wanted.mid(phrase.startsWith('*') ? 1 : 0));
}

QRegularExpressionMatch search(const QString& pattern, const QString& text)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption)
        .match(text);
}

/// What the first of its patterns that fits has captured, which may be nothing.
std::optional<QString> captureOf(const QJsonObject& topic, const QString& text)
{
    if (text.size() > longestRequest ||
        (topic.contains("unless") && search(topic["unless"].toString(), text).hasMatch()))
        return std::nullopt;
    for (const QString& pattern : topic["patterns"].toVariant().toStringList()) {
        if (const QRegularExpressionMatch match = search(pattern, text); match.hasMatch())
            return shortened(match.captured("what"), Memory::longest);
    }
    return std::nullopt;
}

/// In digits, or in Han numerals up to 39.
int numberIn(const QString& text)
{
    const auto digit = [](const QString& sign) {
        return static_cast<int>(QString("〇一二三四五六七八九").indexOf(sign));
    };
    if (text.front().isDigit())
        return text.toInt();
    const QStringList parts = text.split(u'十');
    return parts.size() == 1 ? digit(text) : 10 * std::max(digit(parts[0]), 1) + digit(parts[1]);
}

QString dayOfYear(int month, int day)
{
    constexpr int leapYear = 2000;
    return QDate(leapYear, month, day).toString("MM-dd");
}

} // namespace

Meaning meaningOf(const QJsonArray& topics, const QString& message, const QString& asked, QDate today)
{
    const QString words = wordsOf(message);
    const QString text = singleLine(message.normalized(QString::NormalizationForm_KC)).simplified().replace(u'’', '\'');
    for (const QJsonValue topic : topics) {
        const QString id = topic["id"].toString();
        if (topic["after"].toString(asked) != asked)
            continue;
        if (std::ranges::any_of(topic["words"].toVariant().toStringList(), std::bind_front(mentions, words)))
            return {id, {}};
        const std::optional<QString> what = captureOf(topic.toObject(), text);
        if (!what)
            continue;
        if (id == "birthday-today" || id == "birthday-tomorrow")
            return {"tell-birthday", today.addDays(id == "birthday-today" ? 0 : 1).toString("MM-dd")};
        if (id != "tell-birthday")
            return {id, *what};
        const QString day = birthdayIn(text);
        return {day.isEmpty() ? "birthday-unclear" : id, day};
    }
    return {text.contains('?') ? "question" : "any", {}};
}

QString birthdayIn(const QString& text)
{
    const QString typed = text.normalized(QString::NormalizationForm_KC);
    if (const auto found = search("([0-9一二三四五六七八九十]{1,2}) ?[月월] ?([0-9一二三四五六七八九十]{1,3})", typed);
        found.hasMatch())
        return dayOfYear(numberIn(found.captured(1)), numberIn(found.captured(2)));
    for (int month = 1; month <= 12; ++month) {
        const QString name = QLocale::c().monthName(month, QLocale::ShortFormat) + "[a-z]*\\.?";
        const QString day = "([0-9]{1,2})(?:st|nd|rd|th)?\\b";
        if (const auto found = search(QString("(?|\\b%1 (?:the )?%2|\\b%2 (?:of )?%1)").arg(name, day), typed);
            found.hasMatch())
            return dayOfYear(month, found.captured(1).toInt());
    }
    const auto found = search(R"((?<![0-9])([0-9]{4}[-/.])?([0-9]{1,2})[-/.]([0-9]{1,2})(?![0-9]))", typed);
    const int first = found.captured(2).toInt();
    const int second = found.captured(3).toInt();
    // Only English is written both ways round.
    const bool startsWithMonth = !found.captured(1).isEmpty() || second > 12 || first == second ||
                                 search(R"([\p{Han}\p{Hangul}\p{Hiragana}])", typed).hasMatch();
    if (first > 12)
        return dayOfYear(second, first);
    return startsWithMonth ? dayOfYear(first, second) : QString();
}

} // namespace petyard

#include "core/Text.h"

namespace petyard {

QString singleLine(const QString& text)
{
    QString line = text;
    for (QChar& character : line) {
        if (character.category() == QChar::Other_Control)
            character = u' ';
    }
    return line.simplified();
}

QString shortened(const QString& text, qsizetype length)
{
    const bool splitsPair = text.size() > length && text.at(length).isLowSurrogate();
    return text.left(splitsPair ? length - 1 : length).trimmed();
}

bool sameWords(const QString& a, const QString& b)
{
    const auto form = QString::NormalizationForm_C;
    return a.normalized(form).compare(b.normalized(form), Qt::CaseInsensitive) == 0;
}

} // namespace petyard

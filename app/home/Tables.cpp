#include "home/Tables.h"

#include "core/Text.h"

#include <QJsonArray>

namespace petyard {
namespace {

/// Chinese, Japanese and Korean take two of a terminal's columns.
qsizetype columnsOf(const QString& text)
{
    constexpr std::array wide{QChar::Script_Han, QChar::Script_Hiragana, QChar::Script_Katakana, QChar::Script_Hangul};
    return text.size() +
           std::ranges::count_if(text, [&wide](QChar letter) { return std::ranges::count(wide, letter.script()) > 0; });
}

} // namespace

QString wordOf(const QJsonValue& value)
{
    if (value.isArray())
        return value.toVariant().toStringList().join(',');
    return value.isNull() ? QString("-") : singleLine(value.toVariant().toString());
}

QString tableOf(const QList<QStringList>& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], columnsOf(row[column]));
    }
    QString text;
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column] + QString(widths[column] + 2 - columnsOf(row[column]), ' ');
        text += line.trimmed() + '\n';
    }
    return text;
}

QString helpRow(const QString& usage, const QString& summary)
{
    constexpr int column = 28;
    const QString start = usage.size() < column ? usage.leftJustified(column) : usage + '\n' + QString(column + 2, ' ');
    return "  " + start + summary + '\n';
}

QString fieldsOf(const QJsonObject& object)
{
    QList<QStringList> rows;
    for (const QString& key : object.keys())
        rows.append({key, wordOf(object[key])});
    return tableOf(rows);
}

QString fieldsOfValue(const QJsonValue& value)
{
    return fieldsOf(value.toObject());
}

std::function<QString(const QJsonValue&)> listing(const QStringList& keys)
{
    return [keys](const QJsonValue& value) {
        const QJsonArray entries = value.toArray();
        QList<QStringList> rows{keys};
        for (const QJsonValue entry : entries) {
            QStringList& row = rows.emplace_back();
            for (const QString& key : keys)
                row.append(wordOf(entry[key]));
        }
        return entries.isEmpty() ? Text::tr("There are none yet.\n") : tableOf(rows);
    };
}

std::function<QString(const QJsonValue&)> saying(const QString& sentence, const QString& key)
{
    return [sentence, key](const QJsonValue& value) { return sentence.arg(wordOf(value[key])); };
}

} // namespace petyard

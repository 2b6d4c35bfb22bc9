#include "home/farm/FarmProse.h"

#include "core/Text.h"
#include "home/Tables.h"

#include <QJsonArray>

namespace petyard {
namespace {

QString pairsOf(const QJsonObject& object)
{
    QStringList pairs;
    for (const QString& key : object.keys())
        pairs.append(key + '=' + wordOf(object[key]));
    return pairs.join(' ');
}

/// A row's id is shown where a command could take it.
QString listOf(const QJsonArray& list, const QString& indent = {})
{
    QList<QStringList> rows;
    QStringList afterwords;
    for (const QJsonValue row : list) {
        QStringList cells;
        for (const char* key : {"id", "name", "price", "done", "reward", "summary"}) {
            if (!row[key].isUndefined() && (qstrcmp(key, "id") != 0 || row[key].isString()))
                cells.append(row[key].isBool() ? QString(row[key].toBool() ? "✓" : "") : wordOf(row[key]));
        }
        rows.append(cells);
        afterwords.append(listOf(row["warnings"].toArray(), indent + "  ! ") +
                          listOf(row["notes"].toArray(), indent + "    "));
    }
    const QStringList lines = tableOf(rows).split('\n');
    QString text;
    for (qsizetype row = 0; row < rows.size(); ++row)
        text += indent + lines[row] + '\n' + afterwords[row];
    return text;
}

QString usagesOf(const QJsonArray& actions)
{
    QString text;
    for (const QJsonValue action : actions)
        text += helpRow(action["usage"].toString(), action["summary"].toString());
    return text + '\n' + helpRow("--quote", Text::tr("Say what an action would do and cost, and change nothing"));
}

QString outcomeOf(const QJsonValue& outcome)
{
    QString text;
    for (const QString& line : outcome["message"].toString().split('\n'))
        text += singleLine(line) + '\n';
    for (const QString& warning : outcome["warnings"].toVariant().toStringList())
        text += Text::tr("warning: %1\n").arg(singleLine(warning));
    text += listOf(outcome["notes"].toArray(), "  ");
    if (outcome["quote"].toBool())
        text += Text::tr("This is a quote, and nothing has changed. It would change: %1\n")
                    .arg(pairsOf(outcome["changes"].toObject()));
    return text;
}

} // namespace

QString farmProse(const QJsonValue& value)
{
    if (value[0]["usage"].isString())
        return usagesOf(value.toArray());
    if (value.isArray())
        return value.toArray().isEmpty() ? Text::tr("There are none yet.\n") : listOf(value.toArray());
    if (value["message"].isString())
        return outcomeOf(value);
    QJsonObject fields = value.toObject();
    const QString summary = fields.contains("summary") ? wordOf(fields.take("summary")) + '\n' : QString();
    QString lists;
    for (const QString& key : fields.keys()) {
        const QJsonValue field = fields[key];
        if (field[0].isObject())
            lists += '\n' + key + '\n' + listOf(fields.take(key).toArray(), "  ");
        else if (field.isArray() && field.toArray().isEmpty())
            fields.remove(key);
        else if (field.isObject())
            fields[key] = field["summary"].toString(pairsOf(field.toObject()));
    }
    return summary + fieldsOf(fields) + lists;
}

} // namespace petyard

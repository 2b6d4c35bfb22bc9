#include "cli/Printing.h"

#include "cli/Tables.h"
#include "core/Text.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace petyard {
namespace {

QString petsTable(const QJsonArray& pets)
{
    QList<QStringList> rows{{"ID", Text::tr("NAME"), Text::tr("CREATOR"), Text::tr("LICENCE")}};
    for (const QJsonValue pet : pets)
        rows.append({wordOf(pet["id"]), wordOf(pet["name"]), wordOf(pet["creator"]), wordOf(pet["license"])});
    return tableOf(rows);
}

QString whereabouts(const QJsonValue& pal)
{
    if (pal["dismissed"].toBool())
        return Text::tr("dismissed");
    return pal["parked"].toBool() ? Text::tr("parked: %1").arg(wordOf(pal["parkedReason"])) : wordOf(pal["place"]);
}

QString friendsTable(const QJsonArray& friends)
{
    if (friends.isEmpty())
        return Text::tr("No friends are here. Try \"petyard invite clover\".\n");
    QList<QStringList> rows{{"ID", Text::tr("NAME"), Text::tr("PET"), Text::tr("PLACE")}};
    for (const QJsonValue pal : friends)
        rows.append({wordOf(pal["id"]), wordOf(pal["name"]), wordOf(pal["pet"]), whereabouts(pal)});
    return tableOf(rows);
}

QString desktopSummary(const QJsonValue& report)
{
    QString text = Text::tr("Back end: %1\n").arg(wordOf(report["backEnd"]));
    for (const QString& limit : report["limits"].toVariant().toStringList())
        text += limit + '\n';
    if (report["hidden"].toBool())
        text += Text::tr("Friends are hidden. \"petyard show\" brings them back.\n");
    QList<QStringList> rows{{Text::tr("NAME"), "X", "Y", Text::tr("DOING")}};
    const QJsonArray friends = report["friends"].toArray();
    for (const QJsonValue pal : friends) {
        rows.append({wordOf(pal["name"]), wordOf(pal["x"]), wordOf(pal["y"]),
                     pal["visible"].toBool() ? wordOf(pal["doing"]) : Text::tr("out of sight")});
    }
    return text + (friends.isEmpty() ? Text::tr("Nobody is on the desktop.\n") : tableOf(rows));
}

QString warningsOf(const QJsonValue& result)
{
    QString text;
    const QJsonArray findings = result["findings"].toArray();
    for (const QJsonValue finding : findings) {
        if (finding["severity"] == "warning")
            text += Text::tr("warning: %1\n").arg(wordOf(finding["message"]));
    }
    return text;
}

QString importSummary(const QJsonArray& results)
{
    QString text;
    for (const QJsonValue pet : results) {
        if (pet["ok"].toBool())
            text += Text::tr("Imported %1 as %2.\n").arg(wordOf(pet["name"]), wordOf(pet["id"])) + warningsOf(pet);
    }
    return text;
}

QString moveSummary(const QJsonValue& report)
{
    QString text = wordOf(report["summary"]) + '\n';
    const auto addLines = [&text](const QString& indent, const QJsonValue& lines) {
        for (const QString& line : lines.toVariant().toStringList())
            text += indent + singleLine(line) + '\n';
    };
    const QJsonArray friends = report["friends"].toArray();
    for (const QJsonValue pal : friends) {
        text += "  " + wordOf(pal["name"]) + ": " +
                (pal["parked"].toBool() ? whereabouts(pal) : wordOf(pal["petName"])) + '\n';
        addLines("    ", pal["notes"]);
    }
    if (!report["left"].toArray().isEmpty())
        text += Text::tr("Kept, but not used in Petyard:\n");
    addLines("  ", report["left"]);
    return text;
}

QString hooksSummary(const QJsonValue& edit)
{
    const QString path = wordOf(edit["path"]);
    const QString note = edit["note"].isString() ? wordOf(edit["note"]) + '\n' : QString();
    if (!edit["changed"].toBool())
        return Text::tr("%1 needs no change.\n").arg(path) + note;
    QList<QStringList> rows;
    for (const auto& [key, sign] : {std::pair("removed", "-"), std::pair("added", "+")}) {
        const QJsonArray hooks = edit[key].toArray();
        for (const QJsonValue hook : hooks)
            rows.append({sign, wordOf(hook["event"]), wordOf(hook["command"])});
    }
    const bool isCopied = edit["backup"].isString() && !edit["preview"].toBool();
    return (edit["preview"].toBool() ? Text::tr("This would change %1:\n") : Text::tr("Changed %1:\n")).arg(path) +
           tableOf(rows) +
           (isCopied ? Text::tr("The file as it was is kept as %1.\n").arg(wordOf(edit["backup"])) : "") + note;
}

/// A message keeps its lines, and loses what could steer a terminal.
QString linesOf(const QJsonValue& message)
{
    QString text;
    for (const QString& line : message["text"].toString().split('\n'))
        text += singleLine(line) + '\n';
    return text;
}

QString talkOf(const QJsonArray& messages)
{
    QString text;
    for (const QJsonValue message : messages) {
        const QDateTime at = QDateTime::fromString(message["at"].toString(), Qt::ISODate).toLocalTime();
        const QString speaker =
            message["by"].toString(message["from"] == "user" ? Text::tr("You") : Text::tr("Friend"));
        text += QString("[%1] %2: %3").arg(at.toString("yyyy-MM-dd HH:mm"), singleLine(speaker), linesOf(message));
    }
    return text;
}

QString providerSummary(const QJsonValue& value)
{
    if (value.isObject())
        return fieldsOf(value.toObject());
    const QJsonArray entries = value.toArray();
    QList<QStringList> rows;
    for (const QJsonValue entry : entries) {
        rows.append(entry.isString() ? QStringList{wordOf(entry)}
                                     : QStringList{wordOf(entry["name"]), wordOf(entry["type"]), wordOf(entry["url"]),
                                                   wordOf(entry["model"])});
    }
    return rows.isEmpty() ? Text::tr("There are none yet.\n") : tableOf(rows);
}

QString checkupOf(const QJsonArray& checks)
{
    QList<QStringList> rows;
    for (const QJsonValue check : checks) {
        rows.append({wordOf(check["area"]), wordOf(check["severity"]), wordOf(check["message"])});
        if (!check["remedy"].isNull() && check["severity"] != "ok")
            rows.last().last() += '\n' + QString(18, ' ') + "→ " + wordOf(check["remedy"]);
    }
    return tableOf(rows);
}

} // namespace

QString asJson(const QJsonValue& value)
{
    const QJsonDocument document = QJsonDocument::fromVariant(value.toVariant());
    return (document.isNull() ? QString("null") : QString::fromUtf8(document.toJson(QJsonDocument::Compact))) + '\n';
}

QString asProse(const QString& verb, const QJsonValue& value)
{
    if (value.isNull())
        return {};
    if (verb == "pets")
        return petsTable(value.toArray());
    if (verb == "friends")
        return friendsTable(value.toArray());
    if (verb == "where")
        return desktopSummary(value);
    if (verb == "check")
        return warningsOf(value) + (value["ok"].toBool() ? Text::tr("This pet can be imported.\n") : QString());
    if (verb == "import")
        return importSummary(value.toArray());
    if (verb == "remove") {
        const QString parked =
            Text::tr("Friends with that look are parked until \"petyard set FRIEND pet=PET\" gives them another.\n");
        return Text::tr("%1 is off the shelf.\n").arg(wordOf(value["name"])) +
               (value["parked"].toArray().isEmpty() ? QString() : parked);
    }
    if (verb == "chat" || verb == "history")
        return value.isArray() ? talkOf(value.toArray()) : linesOf(value);
    if (verb == "restore")
        return Text::tr("Restored. What was here before is in %1.\n").arg(wordOf(value["replaced"]));
    if (verb == "doctor")
        return checkupOf(value["checks"].toArray());
    if (verb == "provider")
        return providerSummary(value);
    if (verb == "export" || verb == "export-history" || verb == "backup")
        return Text::tr("Wrote %1.\n").arg(wordOf(value["path"]));
    if (verb == "new")
        return Text::tr("Wrote %1. Draw over its spritesheet.png, and watch it with \"petyard preview\".\n")
            .arg(wordOf(value["path"]));
    if (verb == "invite")
        return Text::tr("%1 is in the yard (id %2).\n").arg(wordOf(value["name"]), wordOf(value["id"]));
    if (verb == "dismiss")
        return Text::tr("%1 went home. \"petyard welcome-back\" undoes that.\n").arg(wordOf(value["name"]));
    if (verb == "welcome-back")
        return Text::tr("%1 is back.\n").arg(wordOf(value["name"]));
    if (verb == "forget")
        return Text::tr("%1 is deleted.\n").arg(wordOf(value["name"]));
    if (verb == "say" || verb == "react")
        return value["shown"].toBool()
                   ? QString()
                   : Text::tr("%1 is out of sight, so nothing showed.\n").arg(wordOf(value["name"]));
    if (verb == "status")
        return {};
    if (verb == "hooks")
        return hooksSummary(value);
    if (verb == "migrate")
        return moveSummary(value);
    return fieldsOf(value.toObject());
}

} // namespace petyard

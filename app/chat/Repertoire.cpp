#include "chat/Repertoire.h"

#include "core/Folders.h"
#include "petfile/Files.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace petyard {
namespace {

constexpr Millis dayMs = Millis{24} * 60 * 60'000;
/// Lines that were written for this character, bond or moment come up more often than the general ones.
constexpr int particularWeight = 3;

QString hourOf(QTime time)
{
    if (time.hour() < 5 || time.hour() >= 22)
        return "night";
    if (time.hour() < 12)
        return "morning";
    return time.hour() < 18 ? "afternoon" : "evening";
}

/// How many times a group's lines go into the draw: none if one of its conditions fails.
int weightOf(const QJsonObject& group, const Speaker& speaker)
{
    const bool withUser = speaker.guest.isEmpty();
    const Scenery& scenery = speaker.scenery;
    const QMap<QString, QString> facts{
        {"who", characterOf(speaker.pet)},
        {"kind", speaker.pet.builtin ? QString() : nameOf(speaker.pet.group)},
        {"temper", speaker.pet.builtin ? QString() : nameOf(temperOf(speaker.pal, speaker.pet))},
        {"doing", speaker.doing},
        {"news", speaker.news},
        {"relation", withUser ? nameOf(speaker.pal.relation) : QString()},
        {"season", nameOf(scenery.season)},
        {"hour", hourOf(speaker.now.time())},
        {"weather", nameOf(scenery.weather)},
        {"festival", scenery.festival ? nameOf(*scenery.festival) : QString()}};
    if (group["level"].toInt() > (withUser ? closenessLevel(speaker.pal.closeness) : 1))
        return 0;
    bool isParticular = group.contains("level");
    for (const auto& [key, fact] : facts.asKeyValueRange()) {
        if (group.contains(key) && group.value(key).toString() != fact)
            return 0;
        isParticular |= group.contains(key);
    }
    return isParticular ? particularWeight : 1;
}

QString fillingOf(const QString& placeholder, const Speaker& speaker)
{
    if (placeholder == "name")
        return speaker.pal.name;
    if (!speaker.guest.isEmpty())
        return placeholder == "you" || placeholder == "other" ? speaker.guest : QString();
    return placeholder == "you" && !speaker.pal.callMe.isEmpty() ? speaker.pal.callMe : speaker.facts[placeholder];
}

/// Text and placeholders by turns.
QStringList partsOf(const QString& line)
{
    static const QRegularExpression braces("[{}]");
    return line.split(braces);
}

bool canFill(const QString& line, const Speaker& speaker)
{
    const QStringList parts = partsOf(line);
    for (qsizetype index = 1; index < parts.size(); index += 2) {
        if (fillingOf(parts[index], speaker).isEmpty())
            return false;
    }
    return true;
}

QString drawLine(QStringList lines, const Repertoire::Said& said, Millis now, QRandomGenerator& random)
{
    lines.removeIf([&](const QString& line) { return said.contains(line) && std::abs(now - said[line]) < dayMs; });
    return lines.isEmpty() ? QString() : lines[random.bounded(lines.size())];
}

QString oldestLine(const QStringList& lines, const Repertoire::Said& said)
{
    const auto oldest = std::ranges::min_element(lines, {}, [&said](const QString& line) { return said[line]; });
    return oldest == lines.end() ? QString() : *oldest;
}

} // namespace

Result<Repertoire> Repertoire::load(const QString& folder, const QLocale& locale)
{
    QString path = folder + '/' + QLocale::languageToCode(locale.language()) + ".json";
    if (!QFileInfo::exists(path))
        path = folder + "/en.json";
    const Checked<QByteArray> bytes = readFile(path, mebibyte);
    const QJsonDocument json = QJsonDocument::fromJson(bytes ? *bytes : QByteArray());
    Repertoire repertoire;
    repertoire.m_topics = json["topics"].toArray();
    repertoire.m_lines = json["lines"].toArray();
    repertoire.m_duets = json["duets"].toArray();
    repertoire.m_letters = json["letters"].toArray();
    repertoire.m_suggestions = json["suggestions"].toVariant().toStringList();
    if (repertoire.m_lines.isEmpty() || repertoire.m_duets.isEmpty())
        return brokenInstallation(path);
    return repertoire;
}

Meaning Repertoire::meaningOf(const QString& message, const QString& lastLine, QDate today) const
{
    return petyard::meaningOf(m_topics, message, groupOf(lastLine)["asks"].toString(), today);
}

QString Repertoire::lineOn(const QString& topic, const Speaker& speaker, const Said& said,
                           QRandomGenerator& random) const
{
    const Millis now = speaker.now.toMSecsSinceEpoch();
    const QStringList onTopic = linesOn(topic, speaker);
    if (QString line = drawLine(onTopic, said, now, random); !line.isEmpty())
        return line;
    // Someone in distress, or who has asked for a fact, is better served by the same words again.
    const auto isSmallTalk = [&topic](const QJsonValue& entry) {
        return entry["id"] == topic && entry["words"].isArray() && !entry["repeats"].toBool();
    };
    const bool givesWay =
        onTopic.isEmpty() || topic == "question" || std::any_of(m_topics.begin(), m_topics.end(), isSmallTalk);
    const QStringList rest = givesWay ? linesOn("any", speaker) : onTopic;
    const QString line = drawLine(rest, said, now, random);
    return line.isEmpty() ? oldestLine(onTopic + rest, said) : line;
}

QString Repertoire::questionAfter(const QString& topic, const Speaker& speaker, const Said& said,
                                  QRandomGenerator& random) const
{
    static const QStringList leaveRoom{"greeting", "any", "bored", "tell-name", "tell-birthday", "who-are-you"};
    if (!leaveRoom.contains(topic) || !speaker.guest.isEmpty())
        return {};
    const bool knowsName = !fillingOf("you", speaker).isEmpty();
    if (knowsName && topic != "tell-name" && random.bounded(3) != 0)
        return {};
    QStringList questions = linesOn(knowsName ? "ask" : "ask-name", speaker);
    if (knowsName && speaker.facts["birthday"].isEmpty())
        questions += linesOn("ask-birthday", speaker);
    return drawLine(questions, said, speaker.now.toMSecsSinceEpoch(), random);
}

QStringList Repertoire::repliesTo(const QString& lastLine, qint64 turn) const
{
    constexpr int offered = 3;
    QStringList replies = groupOf(lastLine)["replies"].toVariant().toStringList();
    if (replies.isEmpty() && !m_suggestions.isEmpty() && groupOf(lastLine)["topic"] != "distress") {
        for (int index = 0; index < offered; ++index)
            replies.append(m_suggestions[(turn * offered + index) % m_suggestions.size()]);
    }
    return replies;
}

QStringList Repertoire::duet(const Speaker& opener, const Said& said, QRandomGenerator& random) const
{
    QStringList openings;
    QHash<QString, QStringList> turns;
    for (const QJsonValue entry : m_duets) {
        const QString opening = entry["turns"][0].toString();
        openings.insert(openings.size(), weightOf(entry.toObject(), opener), opening);
        turns[opening] = entry["turns"].toVariant().toStringList();
    }
    const QString fresh = drawLine(openings, said, opener.now.toMSecsSinceEpoch(), random);
    return turns[fresh.isEmpty() ? oldestLine(openings, said) : fresh];
}

QStringList Repertoire::lettersBy(const Speaker& writer) const
{
    QStringList ids;
    for (const QJsonValue entry : m_letters) {
        if (weightOf(entry.toObject(), writer) > 0)
            ids.append(entry["id"].toString());
    }
    return ids;
}

QString Repertoire::letter(const QString& id) const
{
    for (const QJsonValue entry : m_letters) {
        if (entry["id"] == id)
            return entry["text"].toString();
    }
    return {};
}

QString Repertoire::spoken(const QString& line, const Speaker& speaker)
{
    // In one pass, so that a name which looks like a placeholder stays as it is.
    QStringList parts = partsOf(line);
    for (qsizetype index = 1; index < parts.size(); index += 2)
        parts[index] = fillingOf(parts[index], speaker);
    return parts.join(QString());
}

QStringList Repertoire::linesOn(const QString& topic, const Speaker& speaker) const
{
    QStringList lines;
    QStringList lastResorts;
    for (const QJsonValue group : m_lines) {
        const int weight = group["topic"] == topic ? weightOf(group.toObject(), speaker) : 0;
        const QJsonArray say = weight > 0 ? group["say"].toArray() : QJsonArray();
        QStringList& list = group["otherwise"].toBool() ? lastResorts : lines;
        for (const QJsonValue line : say) {
            if (canFill(line.toString(), speaker))
                list.insert(list.size(), weight, line.toString());
        }
    }
    return lines.isEmpty() ? lastResorts : lines;
}

QJsonObject Repertoire::groupOf(const QString& line) const
{
    for (const QJsonValue group : line.isEmpty() ? QJsonArray() : m_lines) {
        if (group["say"].toArray().contains(line))
            return group.toObject();
    }
    return {};
}

} // namespace petyard

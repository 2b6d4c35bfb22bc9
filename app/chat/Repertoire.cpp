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
    const QMap<QString, QString> facts{{"who", speaker.pet.builtin ? speaker.pet.id.section('-', 0, 0) : QString()},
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
    if (repertoire.m_lines.isEmpty() || repertoire.m_duets.isEmpty())
        return brokenInstallation(path);
    return repertoire;
}

QString Repertoire::topicOf(const QString& message) const
{
    const QString words = wordsOf(message);
    for (const QJsonValue topic : m_topics) {
        const QStringList phrases = topic["words"].toVariant().toStringList();
        if (std::ranges::any_of(phrases, std::bind_front(mentions, words)))
            return topic["id"].toString();
    }
    return message.normalized(QString::NormalizationForm_KC).contains('?') ? "question" : "any";
}

QString Repertoire::answer(const Speaker& speaker, const QString& message, const Said& said,
                           QRandomGenerator& random) const
{
    const Millis now = speaker.now.toMSecsSinceEpoch();
    const QString topic = topicOf(message);
    const QStringList onTopic = linesOn(topic, speaker);
    if (QString line = drawLine(onTopic, said, now, random); !line.isEmpty())
        return line;
    // Someone in distress is better served by the same words again than by small talk.
    const QStringList rest = topic == "distress" ? onTopic : linesOn("any", speaker);
    const QString line = drawLine(rest, said, now, random);
    return line.isEmpty() ? oldestLine(onTopic + rest, said) : line;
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

QString Repertoire::spoken(const QString& line, const Speaker& speaker)
{
    // In one pass, so that a name which looks like a placeholder stays as it is.
    const QHash<QString, QString> fillings{{"name", speaker.pal.name},
                                           {"you", speaker.guest.isEmpty() ? speaker.pal.callMe : speaker.guest},
                                           {"other", speaker.guest}};
    static const QRegularExpression braces("[{}]");
    QStringList parts = line.split(braces);
    for (qsizetype index = 1; index < parts.size(); index += 2)
        parts[index] = fillings[parts[index]];
    return parts.join(QString());
}

QStringList Repertoire::linesOn(const QString& topic, const Speaker& speaker) const
{
    const bool hasAddress = !speaker.pal.callMe.isEmpty() || !speaker.guest.isEmpty();
    QStringList lines;
    for (const QJsonValue group : m_lines) {
        const int weight = group["topic"] == topic ? weightOf(group.toObject(), speaker) : 0;
        const QJsonArray say = weight > 0 ? group["say"].toArray() : QJsonArray();
        for (const QJsonValue line : say) {
            if (hasAddress || !line.toString().contains("{you}"))
                lines.insert(lines.size(), weight, line.toString());
        }
    }
    return lines;
}

} // namespace petyard

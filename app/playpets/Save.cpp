#include "playpets/Save.h"

#include "core/Settings.h"
#include "core/Text.h"
#include "petfile/Files.h"
#include "playpets/Leftovers.h"
#include "playpets/Values.h"

#include <QDir>
#include <QSet>
#include <QStandardPaths>
#include <QUuid>

namespace petyard::playpets {
namespace {

constexpr auto stateName = "state.json";
constexpr qint64 stateLimit = 8 * mebibyte;
constexpr size_t maxEntries = 2000;
constexpr int usualSize = 112;

/// Held within bounds.
std::optional<int> wholeNumber(const Json& json, const char* key, int low = -99'999, int high = 99'999)
{
    const std::optional<double> number = numberOf(member(json, key));
    return number ? std::optional(qRound(std::clamp<double>(*number, low, high))) : std::nullopt;
}

/// An older save has one switch for everyone. A newer one may still carry it, unused.
bool areAllOnDesktop(const Json& state)
{
    const Json& friends = member(state, "pets");
    return flagOf(member(state, "desktop")).value_or(false) &&
           std::none_of(friends.begin(), friends.end(), [](const Json& pal) { return pal.contains("onDesktop"); });
}

SavedFriend savedFriend(const Json& record, const Json& state, bool allOnDesktop)
{
    SavedFriend saved{.assetId = stringMember(record, "assetId").trimmed().toLower()};
    Friend& pal = saved.pal;
    pal.id = stringMember(record, "id");
    pal.name = shortened(visibleLine(stringMember(record, "name")), Friend::maxNameLength);
    pal.callMe = shortened(visibleLine(stringMember(record, "callMe")), Friend::maxNameLength);
    pal.persona = stringMember(record, "persona").trimmed();
    pal.visualStyle = fromName<VisualStyle>(stringMember(record, "visualStyle")).value_or(VisualStyle::Illustrated);
    pal.size = wholeNumber(record, "size", Friend::minSize, Friend::maxSize).value_or(usualSize);

    const QString relation = singleLine(stringMember(record, "relation"));
    pal.relation = fromName<Relation>(relation).value_or(Relation::Friend);
    if (!relation.isEmpty() && !fromName<Relation>(relation))
        saved.notes.append(Text::tr("The relationship \"%1\" is unknown here, and becomes Friend.").arg(relation));

    const Json& bond = member(member(state, "bonds"), pal.id.toUtf8().constData());
    pal.closeness = wholeNumber(bond, "points", 0, 1'000'000'000).value_or(0);
    for (const QString& agent : namesOf<Agent>()) {
        if (!pal.id.isEmpty() && stringMember(member(state, "agentPets"), agent.toUtf8().constData()) == pal.id)
            pal.agents.append(*fromName<Agent>(agent));
    }

    const std::optional<int> x = wholeNumber(member(record, "desktopPosition"), "x");
    const std::optional<int> y = wholeNumber(member(record, "desktopPosition"), "y");
    if (x && y)
        pal.spots[Place::Desktop] = QPointF(*x + pal.size / 2.0, *y + pal.size);
    pal.place = flagOf(member(record, "onDesktop")).value_or(allOnDesktop && x && y) ? Place::Desktop : Place::Yard;
    return saved;
}

void readFriends(const Json& state, Save& save)
{
    QSet<QString> ids;
    int position = 0;
    const bool allOnDesktop = areAllOnDesktop(state);
    for (const Json& record : member(state, "pets")) {
        ++position;
        if (!record.is_object()) {
            save.left.append(Text::tr("Entry %1 of the friends is not a friend's record.").arg(position));
            continue;
        }
        SavedFriend saved = savedFriend(record, state, allOnDesktop);
        if (saved.pal.id.isEmpty() || ids.contains(saved.pal.id)) {
            // The same on every run, so that a second one does not bring the friend again.
            const QString seed = QString::number(position) + saved.pal.id + saved.assetId;
            saved.pal.id = QUuid::createUuidV5({}, seed).toString(QUuid::WithoutBraces);
            saved.pal.agents.clear();
            saved.notes.append(Text::tr("It had no id of its own, and gets a new one."));
        }
        ids.insert(saved.pal.id);
        save.friends.append(saved);
    }
}

QString rectText(const Json& rect)
{
    QStringList numbers;
    for (const char* key : {"x", "y", "width", "height"}) {
        const std::optional<int> number = wholeNumber(rect, key);
        numbers.append(number ? QString::number(*number) : "?");
    }
    return rect.empty() ? QString() : numbers.join(',');
}

QString flagText(const Json& value)
{
    const std::optional<bool> flag = flagOf(value);
    return flag ? QVariant(*flag).toString() : QString();
}

/// A winter that PlayPets put on for the holidays would never end here, so the season before it counts.
QString chosenSeason(const Json& state)
{
    const QString season = stringMember(member(state, "scene"), "season");
    const QString before = stringMember(member(state, "winterAsked"), "previous");
    return season == "winter" && !before.isEmpty() ? before : season;
}

void readPreferences(const Json& state, Save& save)
{
    QStringList refused;
    const auto take = [&](const QString& theirKey, const QString& key, const QString& value) {
        if (Settings().set(key, value))
            save.settings[key] = value;
        else if (!value.isEmpty())
            refused.append(theirKey + " = " + value);
    };
    take("desktopWander", "wander", flagText(member(state, "desktopWander")));
    // PlayPets' one window grew out of its mini window, and is frameless and can be pinned as ours is.
    const char* rectKey = member(state, "windowRect").empty() ? "miniRect" : "windowRect";
    take(rectKey, "miniRect", rectText(member(state, rectKey)));
    take("alwaysOnTop", "miniOnTop", flagText(member(state, "alwaysOnTop")));
    take("scene.season", "season", chosenSeason(state));
    take("scene.period", "timeOfDay", stringMember(member(state, "scene"), "period"));
    take("scene.weather", "weather", stringMember(member(state, "scene"), "weather"));
    if (!refused.isEmpty())
        save.left.append(Text::tr("Settings that Petyard does not offer: %1.").arg(listed(refused)));
}

} // namespace

QString listed(QStringList names)
{
    constexpr qsizetype mostNames = 400;
    for (QString& name : names)
        name = shortened(singleLine(name), 100);
    names.removeAll(QString());
    names.removeDuplicates();
    const QString line = names.mid(0, mostNames).join(", ");
    return names.size() > mostNames ? Text::tr("%2 and %1 more").arg(names.size() - mostNames).arg(line) : line;
}

QString usualFolder()
{
    const QString chosen = qEnvironmentVariable("PLAYPETS_DATA");
    return chosen.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/app.playpets"
                            : chosen;
}

Result<Save> parseSave(const QByteArray& text)
{
    const Checked<Json> state = parseJsonObject(text, stateName);
    if (!state)
        return Error{state.error().text()};
    if (!member(*state, "schema").is_null() && wholeNumber(*state, "schema") != 1)
        return Error{
            Text::tr("state.json: its schema is not 1, so it comes from a newer PlayPets than Petyard knows.")};
    if (!member(*state, "pets").is_array())
        return Error{Text::tr("state.json: it has no list of \"pets\", so it is not a PlayPets save.")};
    if (member(*state, "pets").size() > maxEntries || member(*state, "imports").size() > maxEntries)
        return Error{Text::tr("state.json: it is over the limit of %1 friends or imported pets.").arg(maxEntries)};

    Save save{.text = text};
    readFriends(*state, save);
    readPreferences(*state, save);
    save.left += leftoversOf(*state);
    for (const Json& path : member(*state, "imports")) {
        if (path.is_string())
            save.imports.append(QString::fromStdString(path.get<std::string>()));
    }
    return save;
}

Result<Save> readSave(const QString& path)
{
    const QFileInfo chosen(path);
    const QFileInfo file(chosen.isFile() ? path : path + '/' + stateName);
    if (!file.isFile())
        return Error{Text::tr("There is no PlayPets save in %1: it has no state.json.").arg(singleLine(path))};
    const Checked<QByteArray> text = readFile(file.filePath(), stateLimit);
    if (!text)
        return Error{text.error().text()};
    Result<Save> save = parseSave(*text);
    if (!save)
        return save;
    save->folder = QFileInfo(file.path()).canonicalFilePath();
    if (const QDir backgrounds(save->folder + "/backgrounds"); !backgrounds.entryList({"*.json"}).isEmpty())
        save->left.append(Text::tr("The imported backgrounds, which stay in %1.").arg(singleLine(backgrounds.path())));
    return save;
}

} // namespace petyard::playpets

#include "playpets/Save.h"

#include "core/Text.h"
#include "petfile/Files.h"
#include "petfile/JsonFile.h"

#include <QFileInfo>
#include <QSet>
#include <QStandardPaths>
#include <QUuid>

namespace petyard::playpets {
namespace {

constexpr auto stateName = "state.json";
constexpr qint64 stateLimit = 8 * mebibyte;
constexpr size_t maxEntries = 2000;
constexpr int usualSize = 112;

/// A number, also one in quotes, held within bounds.
std::optional<int> wholeNumber(const Json& json, const char* key, int low = -99'999, int high = 99'999)
{
    const Json& value = member(json, key);
    bool isNumber = value.is_number();
    const double number = isNumber ? value.get<double>() : stringMember(json, key).toDouble(&isNumber);
    if (!isNumber || std::isnan(number))
        return std::nullopt;
    return qRound(std::clamp<double>(number, low, high));
}

SavedFriend savedFriend(const Json& record, const Json& state)
{
    SavedFriend saved{.assetId = stringMember(record, "assetId").trimmed().toLower()};
    Friend& pal = saved.pal;
    pal.id = stringMember(record, "id");
    pal.name = shortened(singleLine(stringMember(record, "name")), Friend::maxNameLength);
    pal.callMe = shortened(singleLine(stringMember(record, "callMe")), Friend::maxNameLength);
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
    if (x && y) {
        pal.spots[Place::Desktop] = QPointF(*x + pal.size / 2.0, *y + pal.size);
        pal.place = member(state, "desktop") == true ? Place::Desktop : Place::Yard;
    }
    return saved;
}

void readFriends(const Json& state, Save& save)
{
    QSet<QString> ids;
    int position = 0;
    for (const Json& record : member(state, "pets")) {
        ++position;
        if (!record.is_object()) {
            save.left.append(Text::tr("Entry %1 of the friends is not a friend's record.").arg(position));
            continue;
        }
        SavedFriend saved = savedFriend(record, state);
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

void readPreferences(const Json& state, Save& save)
{
    if (const Json& wander = member(state, "desktopWander"); wander.is_boolean())
        save.settings["wander"] = wander == true ? "true" : "false";
    QStringList rect;
    for (const char* key : {"x", "y", "width", "height"}) {
        if (const std::optional<int> number = wholeNumber(member(state, "miniRect"), key))
            rect.append(QString::number(*number));
    }
    if (rect.size() == 4)
        save.settings["miniRect"] = rect.join(',');

    const QList<std::pair<const char*, QString>> homeless{{"language", Text::tr("The choice of language.")},
                                                          {"sound", Text::tr("The sound settings.")}};
    for (const auto& [key, words] : homeless) {
        if (!member(state, key).empty())
            save.left.append(words);
    }
}

} // namespace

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
    if (save)
        save->folder = QFileInfo(file.path()).canonicalFilePath();
    return save;
}

} // namespace petyard::playpets

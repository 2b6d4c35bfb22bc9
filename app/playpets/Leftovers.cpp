#include "playpets/Leftovers.h"

#include "core/Friend.h"
#include "core/Text.h"
#include "playpets/Save.h"
#include "playpets/Values.h"

#include <QDate>

namespace petyard::playpets {
namespace {

/// What Petyard reads, in the shape of a save. A list holds the shape of its items, and `*` stands for any key.
/// "routine" is PlayPets' bookkeeping and its places in the yard, which nobody misses.
Json readShape()
{
    Json shape = Json::parse(R"({
        "schema": "number", "imports": ["text"], "picked": "routine", "secretIds": "routine",
        "pets": [{"id": "text", "assetId": "text", "name": "text", "visualStyle": "text", "size": "number",
                  "relation": "text", "callMe": "text", "persona": "text", "providerId": "text", "onDesktop": "flag",
                  "desktopPosition": {"x": "number", "y": "number"},
                  "x": "routine", "y": "routine", "personaFrom": "routine"}],
        "bonds": {"*": {"points": "number", "day": "routine", "today": "routine", "patToday": "routine",
                        "timeToday": "routine", "timeAt": "routine", "time_at": "routine"}},
        "providers": [{"id": "text", "name": "text", "type": "text", "model": "text", "endpoint": "text"}],
        "garden": {"seeds": "routine", "giftDay": "day", "received": ["text"],
                   "plants": [{"id": "text", "kind": "text", "planted": "number", "bloomed": "flag",
                               "x": "routine", "y": "routine"}],
                   "trees": [{"id": "text", "kind": "text", "planted": "number", "x": "routine", "y": "routine"}],
                   "saplings": {"*": "number"},
                   "decor": [{"id": "text", "kind": "text", "x": "routine", "y": "routine"}]},
        "album": {"fish": {"*": {"count": "number", "best": "number", "first": "number"}}},
        "desktop": "flag", "desktopWander": "flag", "alwaysOnTop": "flag",
        "windowRect": {"x": "number", "y": "number", "width": "number", "height": "number"},
        "scene": {"season": "text", "period": "text", "weather": "text"},
        "winterAsked": {"year": "routine", "previous": "text"}})");
    for (const auto& [path, sameAs] : {std::pair{"/garden/boxed", "/garden/decor"},
                                       {"/album/bugs", "/album/fish"},
                                       {"/album/flowers", "/album/fish"},
                                       {"/album/trees", "/album/fish"},
                                       {"/album/treasures", "/album/fish"},
                                       {"/album/tracks", "/album/fish"},
                                       {"/miniRect", "/windowRect"}}) {
        Json copy = shape[Json::json_pointer(sameAs)];
        shape[Json::json_pointer(path)] = std::move(copy);
    }
    for (const char* agent : Names<Agent>::words)
        shape["agentPets"][agent] = "text";
    return shape;
}

/// The kinds in a list of things, or in an object that has them for keys.
QStringList kindsIn(const Json& things)
{
    QStringList kinds;
    for (const auto& thing : things.items())
        kinds.append(things.is_object() ? QString::fromStdString(thing.key()) : stringMember(thing.value(), "kind"));
    return kinds;
}

/// By path, the parts that Petyard knows of and has no place for. %1 stands for the kinds in them.
QMap<QString, QString> homelessParts()
{
    return {{"language", Text::tr("The choice of language.")},
            {"sound", Text::tr("The sound settings.")},
            {"letters", Text::tr("The year-end letters.")},
            {"album.secrets", Text::tr("The album's secrets: %1.")},
            {"album.shoots", Text::tr("The album's shoots: %1.")}};
}

bool fits(const Json& value, const Json& shape)
{
    if (shape.is_structured())
        return value.type() == shape.type();
    if (shape == "number")
        return numberOf(value).has_value();
    if (shape == "flag")
        return flagOf(value).has_value();
    if (shape == "day" && value.is_string() && !value.get<std::string>().empty())
        return QDate::fromString(QString::fromStdString(value.get<std::string>()), Qt::ISODate).isValid();
    return shape == "routine" || value.is_string();
}

struct Survey {
    QMap<QString, QString> homeless = homelessParts();
    QStringList sentences;
    QStringList otherKeys;
    QStringList unreadable;

    void nameUnused(const Json& value, const QString& keys)
    {
        const QString sentence = homeless.value(keys);
        const bool listsKinds = sentence.contains("%1");
        const QString kinds = listsKinds ? listed(kindsIn(value)) : QString();
        if (sentence.isEmpty() || (listsKinds && kinds.isEmpty()))
            otherKeys.append(keys);
        else
            sentences.append(listsKinds ? sentence.arg(kinds) : sentence);
    }

    /// `path` leads to this very value, and `keys` is the same without list positions.
    void visit(const Json& value, const Json& shape, const QString& path, const QString& keys)
    {
        if (value.empty())
            return;
        if (shape.is_null()) {
            nameUnused(value, keys);
        } else if (!fits(value, shape)) {
            // Only numbers and flags are quoted back, since anything else might hold a secret.
            const bool isShown = value.is_primitive() && (shape == "number" || shape == "flag");
            unreadable.append(isShown ? path + " = " + QString::fromStdString(value.dump()) : path);
        } else if (shape.is_array()) {
            for (size_t index = 0; index < value.size(); ++index)
                visit(value[index], shape.front(), path + '[' + QString::number(index) + ']', keys);
        } else if (shape.is_object()) {
            const QString dot = path.isEmpty() ? "" : ".";
            for (const auto& item : value.items()) {
                const QString step = dot + shortened(QString::fromStdString(item.key()), 40);
                visit(item.value(), member(shape, shape.contains("*") ? "*" : item.key().c_str()), path + step,
                      keys + step);
            }
        }
    }
};

} // namespace

QStringList leftoversOf(const Json& state)
{
    static const Json shape = readShape();
    Survey survey;
    survey.visit(state, shape, {}, {});
    if (!survey.otherKeys.isEmpty())
        survey.sentences.append(Text::tr("Other parts of state.json: %1.").arg(listed(survey.otherKeys)));
    if (!survey.unreadable.isEmpty())
        survey.sentences.append(Text::tr("Values that cannot be read: %1.").arg(listed(survey.unreadable)));
    return survey.sentences;
}

} // namespace petyard::playpets

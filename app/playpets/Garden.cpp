#include "playpets/Garden.h"

#include "core/Text.h"
#include "playpets/Values.h"

namespace petyard::playpets {
namespace {

double amountIn(const Json& json, const char* key, double most)
{
    return std::clamp(numberOf(member(json, key)).value_or(0), 0.0, most);
}

/// A time in the past, where the save has none or a later one.
Millis momentIn(const Json& json, const char* key, Millis now)
{
    const auto moment = static_cast<Millis>(amountIn(json, key, static_cast<double>(now)));
    return moment > 0 ? moment : now;
}

/// Its id, or else all that it says.
QString identityOf(const Json& thing)
{
    const QString id = stringMember(thing, "id");
    return "playpets " + (id.isEmpty() ? QString::fromStdString(thing.dump()) : id);
}

void bringAlbum(const Json& album, const Catalog& catalog, Keepsakes& keepsakes, Millis now, QStringList& left)
{
    for (const Chapter chapter :
         {Chapter::Fish, Chapter::Bugs, Chapter::Flowers, Chapter::Trees, Chapter::Treasures, Chapter::Visitors}) {
        // PlayPets knows its visitors by their tracks.
        const QString key = chapter == Chapter::Visitors ? "tracks" : nameOf(chapter);
        for (const auto& found : member(album, qPrintable(key)).items()) {
            const QString kind = QString::fromStdString(found.key());
            // An entry whose count cannot be read still tells of one find.
            const double count = std::min(numberOf(member(found.value(), "count")).value_or(1), 1e6);
            if (count < 1)
                continue;
            if (catalog.find(chapter, kind) == nullptr) {
                left.append(kind);
            } else if (keepsakes.markOnce("playpets " + nameOf(chapter) + ' ' + kind)) {
                AlbumEntry& entry = keepsakes.album[{chapter, kind}];
                entry = {entry.count + static_cast<int>(count),
                         std::max(entry.best, amountIn(found.value(), "best", 1e4)),
                         std::min(entry.count > 0 ? entry.firstAt : now, momentIn(found.value(), "first", now))};
            }
        }
    }
}

void bringPlants(const Json& garden, const Catalog& catalog, Keepsakes& keepsakes, Millis now, QStringList& left)
{
    for (const Json& plant : member(garden, "plants")) {
        const QString kind = stringMember(plant, "kind");
        const Species* flower = catalog.find(Chapter::Flowers, kind);
        const std::optional<int> plot = keepsakes.freePlot();
        if (keepsakes.marks.contains(identityOf(plant)))
            continue;
        if (flower == nullptr || !plot) {
            left.append(kind);
            continue;
        }
        keepsakes.marks.insert(identityOf(plant));
        keepsakes.plants[*plot] = {kind, flagOf(member(plant, "bloomed")).value_or(false) ? flower->hours * hourMs : 0,
                                   momentIn(plant, "planted", now)};
    }
}

void bringTrees(const Json& garden, const Catalog& catalog, Keepsakes& keepsakes, Millis now, QStringList& left)
{
    const auto bring = [&](const QString& id, const QString& kind, Millis plantedAt) {
        if (catalog.find(Chapter::Trees, kind) == nullptr)
            left.append(kind);
        else if (keepsakes.gift(id) == nullptr)
            keepsakes.gifts.append({.id = id, .kind = kind, .plantedAt = plantedAt});
    };
    for (const Json& tree : member(garden, "trees"))
        bring(identityOf(tree), stringMember(tree, "kind"), momentIn(tree, "planted", now));
    constexpr double mostOfAKind = 20;
    const Json& saplings = member(garden, "saplings");
    for (const auto& sapling : saplings.items()) {
        const QString kind = QString::fromStdString(sapling.key());
        for (int count = 1; count <= amountIn(saplings, sapling.key().c_str(), mostOfAKind); ++count)
            bring(QString("playpets sapling %1 %2").arg(count).arg(kind), kind, 0);
    }
}

void bringGifts(const Json& garden, const Catalog& catalog, Keepsakes& keepsakes, QStringList& left)
{
    const QDate lastGift = QDate::fromString(stringMember(garden, "giftDay"), Qt::ISODate);
    const auto bring = [&](const QString& id, const QString& kind) {
        const GiftKind* known = catalog.gift(kind);
        if (known == nullptr)
            return left.append(kind);
        // One that came at its festival is that year's, and does not come again.
        const bool isThatYears = lastGift.isValid() && known->festival &&
                                 (festivalOn(lastGift, Hemisphere::North) == known->festival ||
                                  festivalOn(lastGift, Hemisphere::South) == known->festival);
        if (std::ranges::find(keepsakes.gifts, id, &Gift::id) == keepsakes.gifts.end())
            keepsakes.gifts.append({id, kind, isThatYears ? lastGift.year() : 0});
    };
    QStringList owned;
    for (const char* place : {"decor", "boxed"}) {
        for (const Json& decor : member(garden, place))
            bring(identityOf(decor), owned.emplace_back(stringMember(decor, "kind")));
    }
    for (const Json& received : member(garden, "received")) {
        if (const QString kind = QString::fromStdString(received.is_string() ? received.get<std::string>() : "");
            !owned.contains(kind))
            bring("playpets " + kind, kind);
    }
}

} // namespace

QStringList bringGarden(const QByteArray& saveText, const Catalog& catalog, Keepsakes& keepsakes, Millis now)
{
    const Checked<Json> state = parseJsonObject(saveText, "state.json");
    if (!state)
        return {};
    QStringList left;
    bringAlbum(member(*state, "album"), catalog, keepsakes, now, left);
    bringPlants(member(*state, "garden"), catalog, keepsakes, now, left);
    bringGifts(member(*state, "garden"), catalog, keepsakes, left);
    bringTrees(member(*state, "garden"), catalog, keepsakes, now, left);
    left.removeAll(QString());
    left.removeDuplicates();
    return left;
}

} // namespace petyard::playpets

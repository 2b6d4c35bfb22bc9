#include "life/Catalog.h"

#include "core/Folders.h"
#include "petfile/Files.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

namespace petyard {
namespace {

/// All of them, if none is named.
template <typename Enum>
QList<Enum> enumsFrom(const QJsonValue& words)
{
    QList<Enum> values;
    for (const QString& word : words.isUndefined() ? namesOf<Enum>() : words.toVariant().toStringList()) {
        if (const std::optional<Enum> value = fromName<Enum>(word))
            values.append(*value);
    }
    return values;
}

QString translatedWords(const QJsonValue& english)
{
    return QCoreApplication::translate("Catalog", qUtf8Printable(english.toString()));
}

Species speciesFrom(Chapter chapter, const QJsonValue& entry)
{
    return {chapter,
            entry["id"].toString(),
            translatedWords(entry["name"]),
            translatedWords(entry["hint"]),
            translatedWords(entry["note"]),
            enumsFrom<Season>(entry["seasons"]),
            enumsFrom<TimeOfDay>(entry["times"]),
            entry["weight"].toInt(1),
            entry["length"][0].toDouble(),
            entry["length"][1].toDouble(),
            entry["hours"].toInt(),
            entry["crawls"].toBool()};
}

} // namespace

QString Species::picture() const
{
    constexpr std::array prefixes{"fish-", "bug-", "flower-", "tree-", "treasure-", "visitor-"};
    return prefixes.at(static_cast<size_t>(chapter)) + id;
}

Result<Catalog> Catalog::load(const QString& path)
{
    const Checked<QByteArray> bytes = readFile(path, mebibyte);
    const QJsonDocument json = QJsonDocument::fromJson(bytes ? *bytes : QByteArray());
    Catalog catalog;
    for (const Chapter chapter : enumsFrom<Chapter>(QJsonValue::Undefined)) {
        const QJsonArray entries = json[nameOf(chapter)].toArray();
        for (const QJsonValue entry : entries)
            catalog.m_species.append(speciesFrom(chapter, entry));
    }
    const QJsonArray gifts = json["gifts"].toArray();
    for (const QJsonValue entry : gifts) {
        catalog.m_gifts.append({entry["id"].toString(), translatedWords(entry["name"]),
                                fromName<Festival>(entry["festival"].toString()),
                                fromName<Season>(entry["season"].toString()), entry["width"].toDouble(100),
                                entry["seat"].toDouble(), false, entry["farm"].toBool(), entry["clip"].toString()});
    }
    for (const Species& tree : catalog.chapter(Chapter::Trees))
        catalog.m_gifts.append({.id = tree.id, .name = tree.name, .width = 190, .isTree = true});
    const QJsonArray tastes = json["tastes"].toArray();
    for (const QJsonValue entry : tastes) {
        catalog.m_tastes[entry["who"].toString()] = {
            fromName<Snack>(entry["snack"].toString()).value_or(Snack::Biscuit), entry["flower"].toString()};
    }
    if (catalog.m_species.isEmpty())
        return brokenInstallation(path);
    return catalog;
}

QList<Species> Catalog::chapter(Chapter which) const
{
    QList<Species> found = m_species;
    found.removeIf([which](const Species& species) { return species.chapter != which; });
    return found;
}

const Species* Catalog::find(Chapter which, const QString& id) const
{
    const auto found = std::ranges::find_if(
        m_species, [&](const Species& species) { return species.chapter == which && species.id == id; });
    return found == m_species.end() ? nullptr : &*found;
}

const Species* Catalog::pictured(const QString& picture) const
{
    const auto found = std::ranges::find(m_species, picture, &Species::picture);
    return found == m_species.end() ? nullptr : &*found;
}

Tastes Catalog::tastesOf(const Pet& pet) const
{
    if (const QString who = characterOf(pet); m_tastes.contains(who))
        return m_tastes[who];
    const int lot = qChecksum(pet.name.toUtf8());
    const QList<Species> flowers = chapter(Chapter::Flowers);
    return {static_cast<Snack>(lot % everydaySnacks),
            flowers.value(lot / 7 % std::max<qsizetype>(flowers.size(), 1)).id};
}

void Catalog::takeWords(const Catalog& other)
{
    std::copy_n(other.m_species.begin(), std::min(other.m_species.size(), m_species.size()), m_species.begin());
    std::copy_n(other.m_gifts.begin(), std::min(other.m_gifts.size(), m_gifts.size()), m_gifts.begin());
}

const GiftKind* Catalog::gift(const QString& id) const
{
    const auto found = std::ranges::find(m_gifts, id, &GiftKind::id);
    return found == m_gifts.end() ? nullptr : &*found;
}

const Species* Catalog::draw(Chapter which, const Scenery& scenery, QRandomGenerator& random) const
{
    QList<const Species*> lots;
    for (const Species& species : m_species) {
        if (species.chapter == which && species.seasons.contains(scenery.season) &&
            species.times.contains(scenery.time))
            lots.insert(lots.size(), species.weight, &species);
    }
    return lots.isEmpty() ? nullptr : lots[random.bounded(lots.size())];
}

} // namespace petyard

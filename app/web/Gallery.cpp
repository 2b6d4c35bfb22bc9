#include "web/Gallery.h"

#include "core/Text.h"
#include "web/Addresses.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace petyard {
namespace {

constexpr int petsPerPage = 12;
constexpr qint64 longestAnswer = 4 * mebibyte;
constexpr qsizetype mostIndexPages = 24;

struct Listing {
    QList<GalleryPet> pets;
    bool hasMore = false;
};

/// It must have a list under `key`.
Checked<QJsonObject> listAt(Fetcher& fetcher, const QUrl& address, const char* key)
{
    const Checked<QByteArray> bytes = fetcher.read(address, longestAnswer);
    if (!bytes)
        return bytes.error();
    const QJsonObject answer = QJsonDocument::fromJson(*bytes).object();
    if (!answer[key].isArray())
        return Finding{FindingCode::LinkFailed, address.host(), Text::tr("its answer is not a list of pets.")};
    return answer;
}

QString lineOf(const QJsonValue& value, qsizetype length = 80)
{
    return visibleLine(shortened(singleLine(value.toString()), length));
}

/// An address that a gallery gives, held to the rule for redirects. Empty if it fails that.
QUrl addressFrom(const QUrl& gallery, const QJsonValue& value)
{
    const QUrl address = gallery.resolved(QUrl(value.toString()));
    return !value.toString().isEmpty() && checkOnwardAddress(gallery, address) ? address : QUrl();
}

Checked<Listing> searchCodexPets(Fetcher& fetcher, const QString& words, int page)
{
    const QUrl gallery = codexPetsAddress();
    QUrl address = gallery.resolved(QUrl("/api/pets"));
    // Not by QUrlQuery, which leaves a plus to be read as a space.
    address.setQuery(QString("q=%1&sort=popular&page=%2&pageSize=%3")
                         .arg(QString::fromLatin1(QUrl::toPercentEncoding(words)), QString::number(page + 1),
                              QString::number(petsPerPage)),
                     QUrl::StrictMode);
    const Checked<QJsonObject> answer = listAt(fetcher, address, "pets");
    if (!answer)
        return answer.error();
    Listing listing{{}, (*answer)["totalPages"].toInt() > page + 1};
    for (const QJsonValue pet : (*answer)["pets"].toArray()) {
        QUrl link = gallery.resolved(QUrl("/"));
        link.setFragment("/pets/" + pet["id"].toString());
        if (!codexPetsIdIn(link).isEmpty() && listing.pets.size() < petsPerPage)
            listing.pets.append({lineOf(pet["displayName"]), lineOf(pet["ownerName"]), lineOf(pet["description"], 280),
                                 "codex-pets.net", link, addressFrom(gallery, pet["posterUrl"])});
    }
    return listing;
}

/// The OpenPets catalogue is static: an index, pages of pets, and pages of words that point into those.
class OpenPets {
public:
    explicit OpenPets(Fetcher& fetcher) : m_fetcher(fetcher) {}

    Checked<Listing> search(const QString& words, int page)
    {
        const Checked<QJsonObject> index = listAt(m_fetcher, m_address, "pages");
        if (!index)
            return index.error();
        m_index = *index;
        const Checked<QList<Place>> places = words.isEmpty() ? firstPlaces(page) : placesOf(words);
        if (!places)
            return places.error();
        Listing listing{{}, places->size() > qsizetype{page + 1} * petsPerPage};
        QHash<int, QJsonArray> pages;
        for (const Place& place : places->mid(qsizetype{page} * petsPerPage, petsPerPage)) {
            const Checked<QJsonArray> pets =
                pages.contains(place.page) ? pages[place.page] : listNamedBy(m_index["pages"][place.page], "pets");
            if (!pets)
                return pets.error();
            pages[place.page] = *pets;
            const auto named = std::find_if(pets->begin(), pets->end(),
                                            [&place](const QJsonValue& pet) { return pet["id"] == place.id; });
            const QJsonValue pet = pets->at(place.id.isEmpty() ? place.index : named - pets->begin());
            if (const QUrl link = addressFrom(m_address, pet["zip"]); !link.isEmpty())
                listing.pets.append({lineOf(pet["displayName"]),
                                     {},
                                     lineOf(pet["description"], 280),
                                     "OpenPets",
                                     link,
                                     addressFrom(m_address, pet["thumbnail"])});
        }
        return listing;
    }

private:
    /// By its id, or else its index on the page.
    struct Place {
        int page = 0;
        QString id;
        int index = 0;
    };

    Checked<QJsonArray> listNamedBy(const QJsonValue& address, const char* key)
    {
        const Checked<QJsonObject> answer = listAt(m_fetcher, addressFrom(m_address, address), key);
        return answer ? Checked<QJsonArray>((*answer)[key].toArray()) : answer.error();
    }

    Checked<QList<Place>> firstPlaces(int page) const
    {
        const int pageSize = std::max(m_index["pageSize"].toInt(), 1);
        QList<Place> places;
        for (int number = 0; number < std::min(m_index["total"].toInt(), (page + 1) * petsPerPage + 1); ++number)
            places.append({number / pageSize, {}, number % pageSize});
        return places;
    }

    Checked<QList<Place>> placesOf(const QString& words)
    {
        const Checked<QJsonArray> pages = listNamedBy(m_index["search"], "pages");
        if (!pages)
            return pages.error();
        const QStringList wanted = words.split(' ');
        QList<Place> places;
        for (qsizetype number = 0; number < std::min(pages->size(), mostIndexPages); ++number) {
            const Checked<QJsonArray> pets = listNamedBy(pages->at(number), "pets");
            if (!pets)
                return pets.error();
            for (const QJsonValue pet : *pets) {
                const QString text = pet["displayName"].toString() + ' ' + pet["searchText"].toString();
                if (std::ranges::all_of(
                        wanted, [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }))
                    places.append({pet["catalogPage"].toInt(), pet["id"].toString()});
            }
        }
        return places;
    }

    Fetcher& m_fetcher;
    QUrl m_address = QUrl(qEnvironmentVariable("PETYARD_OPENPETS_URL", "https://openpets.dev"))
                         .resolved(QUrl("/pets/catalog.v3.json"));
    QJsonObject m_index;
};

} // namespace

GalleryPage searchGalleries(Fetcher& fetcher, const QString& words, int page)
{
    const QString wanted = shortened(singleLine(words), 200).simplified();
    const std::array listings{searchCodexPets(fetcher, wanted, page), OpenPets(fetcher).search(wanted, page)};
    GalleryPage found;
    for (const Checked<Listing>& listing : listings) {
        found.hasAnswer |= bool(listing);
        found.hasMore |= listing && listing->hasMore;
        if (!listing)
            found.faults.append(singleLine(listing.error().file + ": " + listing.error().message));
    }
    for (qsizetype index = 0; index < petsPerPage; ++index) {
        for (const Checked<Listing>& listing : listings)
            found.pets += listing ? listing->pets.mid(index, 1) : QList<GalleryPet>();
    }
    found.pets.removeIf([](const GalleryPet& pet) { return pet.name.isEmpty(); });
    return found;
}

QUrl codexPetsAddress()
{
    return qEnvironmentVariable("PETYARD_CODEX_PETS_URL", "https://codex-pets.net");
}

QString codexPetsIdIn(const QUrl& link)
{
    static const QRegularExpression route(R"(^/(?:api/)?(?:pets|share)/([a-z0-9][\w-]*)(?:/download)?/?(?:\?.*)?$)");
    // Its code is open, so any host may have its routes. A plain path could mean anything elsewhere.
    const QString host = codexPetsAddress().authority();
    const bool isGallery = link.authority() == host || link.authority() == "www." + host;
    const QString inFragment = route.match(link.fragment()).captured(1);
    return inFragment.isEmpty() && isGallery ? route.match(link.path()).captured(1) : inFragment;
}

QString codexPetsCreator(Fetcher& fetcher, const QUrl& link)
{
    // Unlike the pet's own address, this one counts no view.
    const Checked<QByteArray> bytes =
        fetcher.read(link.resolved(QUrl("/api/pets/" + codexPetsIdIn(link) + "/share-data")), longestAnswer);
    return bytes ? lineOf(QJsonDocument::fromJson(*bytes)["pet"]["ownerName"]) : QString();
}

} // namespace petyard

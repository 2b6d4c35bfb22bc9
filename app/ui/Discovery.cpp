#include "ui/Discovery.h"

#include "core/Text.h"
#include "home/pets/PetCommands.h"
#include "petfile/ImageFile.h"
#include "sprites/Images.h"
#include "web/Addresses.h"

namespace petyard {
namespace {

constexpr ImageLimits galleryPictureLimits{2 * mebibyte, QSize(2048, 2288)};
constexpr int galleryPictureSide = 208;

} // namespace

bool Discovery::isLink(const QString& text)
{
    return petyard::isLink(text);
}

void Discovery::search(const QString& words)
{
    clear();
    m_words = words;
    fetchPage(0);
}

void Discovery::clear()
{
    *std::exchange(m_isStale, std::make_shared<std::atomic_bool>()) = true;
    m_pets.clear();
    m_pictures.clear();
    m_faults.clear();
    m_isSearching = m_hasMore = false;
    show();
}

void Discovery::take(const QString& link)
{
    m_taken.append(link);
    show();
    m_app->begin(ImportPets{{link}}, m_app,
                 [app = m_app, page = QPointer(this), link](const Result<QList<Imported>>& results) {
                     const ImportNews told = ImportNews::of(results ? *results : QList<Imported>());
                     app->tell(told);
                     if (page && told.lastId.isEmpty() && page->m_taken.removeOne(link))
                         page->show();
                 });
}

void Discovery::fetchPage(int page)
{
    if (m_app == nullptr || !m_app->settings()->galleries() || m_isSearching)
        return;
    m_page = page;
    m_isSearching = true;
    emit changed();
    m_searcher.run(
        this,
        [words = m_words, page, isStale = m_isStale] {
            Fetcher fetcher([isStale] { return isStale->load(); });
            return searchGalleries(fetcher, words, page);
        },
        [this, isStale = m_isStale](const GalleryPage& found) {
            if (*isStale)
                return;
            m_isSearching = false;
            m_hasMore = found.hasMore;
            m_faults = found.faults.join('\n');
            for (const GalleryPet& pet : found.pets) {
                if (std::ranges::find(m_pets, pet.link, &GalleryPet::link) == m_pets.end())
                    m_pets.append(pet);
            }
            show();
            fetchPictures(found.pets);
        });
}

void Discovery::fetchPictures(const QList<GalleryPet>& pets)
{
    // One job, so that they share a connection. The worker is gone before this object is.
    const auto fetchAll = [this, pets, isStale = m_isStale] {
        Fetcher fetcher([isStale] { return isStale->load(); });
        for (const GalleryPet& pet : pets) {
            const Checked<QByteArray> bytes = fetcher.read(pet.picture, galleryPictureLimits.bytes);
            const Checked<Bitmap> bitmap = bytes ? decodeImage(*bytes, {}, galleryPictureLimits) : bytes.error();
            if (!bitmap)
                continue;
            const QSize size =
                bitmap->size.scaled(galleryPictureSide, galleryPictureSide, Qt::KeepAspectRatio).expandedTo({1, 1});
            QMetaObject::invokeMethod(this, [this, link = pet.link, image = smoothScaled(toImage(*bitmap), size)] {
                m_pictures[link] = image;
                show();
            });
        }
        return Done{};
    };
    m_pictureFetcher.run(this, fetchAll, [](Done) {});
}

void Discovery::show()
{
    QList<QVariantMap> rows;
    for (const GalleryPet& pet : std::as_const(m_pets)) {
        const QString link = pet.link.toString(QUrl::FullyEncoded);
        rows.append(QVariantMap{
            {"link", link},
            {"name", pet.name},
            {"credit", (pet.creator.isEmpty() ? Text::tr("Creator unknown") : pet.creator) + " · " + pet.gallery},
            {"description", pet.description},
            {"picture", m_pictures.value(pet.link)},
            {"isTaken", m_taken.contains(link)}});
    }
    setRows(rows);
    emit changed();
}

} // namespace petyard

#pragma once

#include "web/Fetcher.h"

namespace petyard {

struct GalleryPet {
    QString name;
    QString creator; ///< Empty if the gallery does not say.
    QString description;
    QString gallery;
    QUrl link;    ///< For `import`.
    QUrl picture; ///< May be empty.
};

struct GalleryPage {
    QList<GalleryPet> pets;
    bool hasMore = false;
    QStringList faults; ///< One for each gallery that did not answer.
    bool hasAnswer = false;
};

/// One page, from 0, of each gallery, mixed. Without words, what they put first.
GalleryPage searchGalleries(Fetcher& fetcher, const QString& words, int page = 0);

/// The address of codex-pets.net, or what `PETYARD_CODEX_PETS_URL` gives in its place.
QUrl codexPetsAddress();

/// The pet's id, if the link is to a page or the download of such a gallery.
QString codexPetsIdIn(const QUrl& link);

/// Whom that gallery credits. Empty if it does not answer.
QString codexPetsCreator(Fetcher& fetcher, const QUrl& link);

} // namespace petyard

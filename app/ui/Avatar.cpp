#include "ui/Avatar.h"

#include "sprites/Images.h"

namespace petyard {

Avatar::Avatar(QQuickItem* parent) : PictureItem(parent)
{
    connect(this, &Avatar::changed, this, &QQuickItem::polish);
}

void Avatar::setApp(App* app)
{
    if (std::exchange(m_app, app) == app || app == nullptr)
        return;
    connect(&app->thumbnails(), &Thumbnails::ready, this, [this](const QString& path) {
        if (path == m_sheet || path == m_portrait)
            polish();
    });
    emit changed();
}

void Avatar::updatePolish()
{
    if (m_app == nullptr || m_sheet.isEmpty() || pixelSize().isEmpty())
        return setPicture({});
    // The old face stays until the new one is ready.
    if (const QImage square = face(); !square.isNull()) {
        QImage image = smoothScaled(square, pixelSize());
        roundCorners(image, image.rect(), image.width() / 2.0);
        setPicture(image);
    }
}

QImage Avatar::face()
{
    Thumbnails& thumbnails = m_app->thumbnails();
    if (QImage portrait = thumbnails.request(m_portrait, Thumbnails::Kind::Portrait, m_portraitClaim);
        !portrait.isNull())
        return portrait;
    const QImage loop = thumbnails.request(m_sheet, Thumbnails::Kind::IdleLoop, m_sheetClaim);
    if (loop.isNull())
        return {};
    // A square as wide as the figure, from just above its top, holds the head of an upright pet and all of a low one.
    const QImage figure = Thumbnails::idleFrame(loop, 0);
    const int side = figure.width() * 11 / 10;
    const int top = std::min(-side / 12, (figure.height() - side) / 2);
    return figure.copy((figure.width() - side) / 2, top, side, side);
}

} // namespace petyard

#include "ui/yard/Thing.h"

#include "sprites/Images.h"

#include <QCache>
#include <QTransform>

namespace petyard {

Thing::Thing(QQuickItem* parent) : PictureItem(parent)
{
    connect(this, &Thing::changed, this, &QQuickItem::polish);
}

void Thing::updatePolish()
{
    if (m_app == nullptr || m_name.isEmpty() || pixelSize().isEmpty() || !isVisible())
        return setPicture({});
    // A bug beats its wings several times a second.
    static QCache<QString, QImage> scaled(mebibyte);
    const QString key = QString("%1 %2 %3").arg(pixelSize().width()).arg(m_mirrored ? 1 : 0).arg(m_name);
    if (const QImage* kept = scaled.object(key))
        return setPicture(*kept);
    const QImage file(m_app->home().folders().scenery() + "/things/" + m_name + ".png");
    if (file.isNull())
        qWarning("The picture %s is missing.", qPrintable(m_name));
    const QImage image = smoothScaled(file.convertToFormat(QImage::Format_ARGB32_Premultiplied), pixelSize())
                             .transformed(QTransform::fromScale(m_mirrored ? -1 : 1, 1));
    scaled.insert(key, new QImage(image), image.sizeInBytes());
    setPicture(image);
}

} // namespace petyard

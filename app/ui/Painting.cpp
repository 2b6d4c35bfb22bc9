#include "ui/Painting.h"

#include "petfile/ImageFile.h"
#include "sprites/Images.h"

#include <QPainter>

namespace petyard {
namespace {

Result<QImage> loadLayer(const QString& path, int width)
{
    const Checked<Bitmap> bitmap = decodeImage(path, portraitLimits);
    if (!bitmap)
        return Error{bitmap.error().text()};
    return toImage(*bitmap).scaledToWidth(width, Qt::SmoothTransformation);
}

} // namespace

Painting::Painting(QQuickItem* parent) : PictureItem(parent)
{
    connect(this, &Painting::changed, this, &QQuickItem::polish);
}

void Painting::updatePolish()
{
    if (m_app == nullptr || m_area.isEmpty() || pixelSize().isEmpty())
        return;
    const double scale = pixelSize().width() / m_area.width();
    const QSize whole = (m_app->stage().lawn().paintingSize() * scale).toSize();
    if (!m_loading && m_asked != std::pair(m_name, whole.width()))
        load(whole.width());
    if (m_layer.isNull())
        return;

    // During a resize the last layer is stretched, until the sharp one arrives.
    const int layerHeight = m_layer.height() * whole.width() / m_layer.width();
    const QRect view((m_area.topLeft() * scale).toPoint(), pixelSize());
    const QRect layer(0, whole.height() - layerHeight, whole.width(), layerHeight);
    const QRect seen = layer & view;
    if (seen.isEmpty())
        return setPicture({});
    QImage image(seen.size(), QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(layer.translated(-seen.topLeft()), m_layer);
    painter.end();
    roundCorners(image, view.translated(-seen.topLeft()), m_radius * pixelRatio());
    setPicture(image, seen.topLeft() - view.topLeft());
}

void Painting::load(int layerWidth)
{
    m_loading = true;
    m_asked = {m_name, layerWidth};
    const QString path = m_app->home().folders().scenery() + '/' + m_name + ".webp";
    m_app->painter().run(
        this, [path, layerWidth] { return loadLayer(path, layerWidth); },
        [this](const Result<QImage>& layer) {
            m_loading = false;
            if (layer)
                m_layer = *layer;
            else
                emit m_app->problem(tr("The yard cannot be painted"), layer.error().message);
            polish();
            emit loaded();
        });
}

} // namespace petyard

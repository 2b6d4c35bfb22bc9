#include "ui/Painting.h"

#include "petfile/ImageFile.h"
#include "sprites/Images.h"

#include <QPainter>
#include <QtMath>

namespace petyard {
namespace {

/// A layer that was decoded ahead, by its name. Only the painter's jobs touch it, which run one at a time.
std::optional<std::pair<QString, Checked<Bitmap>>>& layerAhead()
{
    static std::optional<std::pair<QString, Checked<Bitmap>>> ahead;
    return ahead;
}

Checked<Bitmap> decodeLayer(const QString& folder, const QString& name)
{
    return decodeImage(folder + '/' + name + ".webp", portraitLimits);
}

Result<QImage> loadLayer(const QString& folder, const QString& name, int width)
{
    const auto ahead = name.endsWith("-front") ? std::nullopt : std::exchange(layerAhead(), std::nullopt);
    const Checked<Bitmap> bitmap = ahead && ahead->first == name ? ahead->second : decodeLayer(folder, name);
    if (!bitmap)
        return Error{bitmap.error().text()};
    return toImage(*bitmap).scaledToWidth(width, Qt::SmoothTransformation);
}

Result<QImage> composeLayer(const QString& folder, const QString& name, const QString& decoration, bool overcast,
                            int width)
{
    Result<QImage> layer = loadLayer(folder, name, width);
    const Result<QImage> over = decoration.isEmpty() ? QImage() : loadLayer(folder, decoration, width);
    if (!layer || !over)
        return layer ? over : layer;
    QPainter painter(&*layer);
    painter.drawImage(0, 0, *over);
    if (overcast) {
        // Cloud in the sky alone. Over the land it would deaden the greens, so that is only cooled.
        QLinearGradient clouds(0, layer->height() - width * 0.75, 0, layer->height() - width * 0.38);
        QColor cloud = name.contains("night") ? QColor(52, 62, 108, 170) : QColor(150, 164, 186, 170);
        clouds.setColorAt(0, cloud);
        cloud.setAlpha(0);
        clouds.setColorAt(1, cloud);
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.fillRect(layer->rect(), clouds);
    }
    painter.end();
    return overcast ? tinted(*layer, QColor(200, 216, 232)) : layer;
}

} // namespace

Painting::Painting(QQuickItem* parent) : PictureItem(parent)
{
    connect(this, &Painting::changed, this, &QQuickItem::polish);
}

void Painting::prepareYard(App& app)
{
    const Scenery scenery = app.home().scenery();
    const QString name = nameOf(scenery.season) + '-' + nameOf(scenery.light()) + "-back";
    app.painter().run(
        &app,
        [name, folder = app.home().folders().scenery()] {
            layerAhead().emplace(name, decodeLayer(folder, name));
            return Done{};
        },
        [](Done) {});
}

void Painting::updatePolish()
{
    if (m_app == nullptr || m_area.isEmpty() || pixelSize().isEmpty())
        return;
    const double scale = pixelSize().width() / m_area.width();
    const QSize whole = (m_app->stage().lawn().paintingSize() * scale).toSize();
    if (!m_loading && m_asked != std::tuple(m_name, m_decoration, m_overcast, whole.width()))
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
    // Where a pixel is not a whole unit, bands would leave seams.
    if (!m_name.endsWith("-front") && seen == view && pixelRatio() == std::floor(pixelRatio()))
        setOpaqueWithin(qCeil(m_radius + 1) * qRound(pixelRatio()));
    else
        setOpaqueWithin({});
    setPicture(image, seen.topLeft() - view.topLeft());
}

void Painting::load(int layerWidth)
{
    m_loading = true;
    m_asked = {m_name, m_decoration, m_overcast, layerWidth};
    m_app->painter().run(
        this,
        std::bind_front(composeLayer, m_app->home().folders().scenery(), m_name, m_decoration, m_overcast, layerWidth),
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

#include "ui/Painting.h"

#include "petfile/ImageFile.h"
#include "sprites/Images.h"

#include <QPainter>
#include <QtMath>

namespace petyard {
namespace {

bool isFrontLayer(const QString& name)
{
    return name.endsWith("-front");
}

/// Layers that were decoded ahead, by name. Only the painter's jobs touch them, which run one at a time.
QHash<QString, QImage>& layersAhead()
{
    static QHash<QString, QImage> ahead;
    return ahead;
}

Result<QImage> decodeLayer(const QString& folder, const QString& name)
{
    const Checked<Bitmap> bitmap = decodeImage(folder + '/' + name + ".webp", portraitLimits);
    if (!bitmap)
        return Error{bitmap.error().text()};
    return toImage(*bitmap);
}

Result<QImage> loadLayer(const QString& folder, const QString& name, int width)
{
    Result<QImage> layer = layersAhead().contains(name) ? layersAhead().take(name) : decodeLayer(folder, name);
    return layer ? layer->scaledToWidth(width, Qt::SmoothTransformation) : layer;
}

Result<QImage> composeLayer(const QString& folder, const QString& name, const QString& decoration, bool overcast,
                            int width)
{
    Result<QImage> layer = loadLayer(folder, name, width);
    const Result<QImage> over = decoration.isEmpty() ? QImage() : loadLayer(folder, decoration, width);
    // They are large, and the scenery may have changed before they were wanted.
    if (!isFrontLayer(name))
        layersAhead().clear();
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
    const QString light = nameOf(scenery.light());
    QStringList names{nameOf(scenery.season) + '-' + light + "-back"};
    if (scenery.festival)
        names.append("festival-" + nameOf(*scenery.festival) + '-' + light);
    app.painter().run(
        &app,
        [names, folder = app.home().folders().scenery()] {
            layersAhead().clear();
            for (const QString& name : names) {
                if (const Result<QImage> layer = decodeLayer(folder, name))
                    layersAhead().insert(name, *layer);
            }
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
    if (!isFrontLayer(m_name) && seen == view && pixelRatio() == std::floor(pixelRatio()))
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

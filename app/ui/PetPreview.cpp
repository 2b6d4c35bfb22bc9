#include "ui/PetPreview.h"

#include "sprites/Images.h"

namespace petyard {
namespace {

/// A figure this tall in its cell fills the item, so that small pets stay smaller than tall ones.
constexpr int fillingHeight = 170;

} // namespace

PetPreview::PetPreview(QQuickItem* parent) : PictureItem(parent)
{
    connect(this, &PetPreview::changed, this, [this] {
        // Not left to the polish, which a minimised window never runs.
        if (!m_playing)
            m_ticket.reset();
        polish();
    });
}

void PetPreview::setApp(App* app)
{
    if (std::exchange(m_app, app) == app || app == nullptr)
        return;
    connect(&app->thumbnails(), &Thumbnails::ready, this, [this](const QString& path) {
        if (path == m_sheet)
            polish();
    });
    connect(&app->stage(), &Stage::previewFrameChanged, this, [this] {
        if (m_ticket)
            polish();
    });
    emit changed();
}

void PetPreview::updatePolish()
{
    if (m_app == nullptr)
        return;
    if (m_loop.isNull() || m_loadedSheet != m_sheet || m_loadedSize != pixelSize())
        load();
    m_ticket = m_playing && isVisible() && !m_loop.isNull() ? m_app->stage().watchPreviewFrame() : nullptr;
    const QImage image = frame(m_ticket ? (m_app->stage().previewFrame() + m_phase) % Thumbnails::idleFrames : 0);
    setPicture(image, {(pixelSize().width() - image.width()) / 2, pixelSize().height() - image.height()});
    if (const double shown = image.width() / pixelRatio(); std::exchange(m_figureWidth, shown) != shown)
        emit figureWidthChanged();
}

void PetPreview::load()
{
    m_loadedSheet = m_sheet;
    m_loadedSize = pixelSize();
    m_frames = {};
    m_loop = m_app->thumbnails().request(m_sheet, Thumbnails::Kind::IdleLoop, m_claim);
}

QImage PetPreview::frame(int index)
{
    QImage& scaled = m_frames.at(index);
    if (scaled.isNull() && !m_loop.isNull() && !m_loadedSize.isEmpty()) {
        const QImage whole = Thumbnails::idleFrame(m_loop, index);
        const double scale =
            std::min(static_cast<double>(m_loadedSize.width()) / whole.width(),
                     static_cast<double>(m_loadedSize.height()) / std::max(whole.height(), fillingHeight));
        scaled = smoothScaled(whole, whole.size() * scale);
    }
    return scaled;
}

} // namespace petyard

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
    if (m_frames.isEmpty() || m_loadedSheet != m_sheet || m_loadedSize != pixelSize())
        load();
    m_ticket = m_playing && isVisible() && !m_frames.isEmpty() ? m_app->stage().watchPreviewFrame() : nullptr;
    const QImage frame = m_frames.value(m_ticket ? m_app->stage().previewFrame() : 0);
    setPicture(frame, {(pixelSize().width() - frame.width()) / 2, pixelSize().height() - frame.height()});
    if (const double shown = frame.width() / pixelRatio(); std::exchange(m_figureWidth, shown) != shown)
        emit figureWidthChanged();
}

void PetPreview::load()
{
    m_loadedSheet = m_sheet;
    m_loadedSize = pixelSize();
    m_frames.clear();
    const QImage loop = m_app->thumbnails().request(m_sheet, Thumbnails::Kind::IdleLoop);
    if (loop.isNull() || m_loadedSize.isEmpty())
        return;
    for (int index = 0; index < Thumbnails::idleFrames; ++index) {
        const QImage frame = Thumbnails::idleFrame(loop, index);
        const double scale =
            std::min(static_cast<double>(m_loadedSize.width()) / frame.width(),
                     static_cast<double>(m_loadedSize.height()) / std::max(frame.height(), fillingHeight));
        m_frames.append(smoothScaled(frame, frame.size() * scale));
    }
}

} // namespace petyard

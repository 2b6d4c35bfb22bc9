#include "ui/Sprite.h"

#include "sprites/Images.h"
#include "ui/ArrowKeys.h"

#include <QCursor>

namespace petyard {

Sprite::Sprite(QQuickItem* parent) : PictureItem(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton);
    setAcceptHoverEvents(true);
    setKeepMouseGrab(true);
    setCursor(Qt::PointingHandCursor);
    connect(this, &Sprite::subjectChanged, this, &Sprite::follow);
}

QPointF Sprite::footing() const
{
    if (!m_actor)
        return {};
    return (m_actor->pose().frame.anchor * pixelsPerPoint() - m_actor->pose().anchorOffset * m_zoom).toPoint();
}

QSizeF Sprite::bodySize() const
{
    return m_actor ? QSizeF(m_actor->pose().box.width(), -m_actor->pose().box.top()) * m_zoom : QSizeF(0, 0);
}

QPointF Sprite::torso() const
{
    if (!m_actor)
        return {};
    // Below the middle of any figure, and rising and falling with each frame.
    const Frame& frame = m_actor->pose().frame;
    const double height = std::min(frame.art.height(), m_actor->look().body().height());
    return QPointF(frame.anchor.x(), frame.art.bottom() - 0.3 * height) * pixelsPerPoint() - footing();
}

QPointF Sprite::hand() const
{
    if (const std::optional<QPointF> drawn = m_actor ? m_actor->pose().frame.hand : std::nullopt)
        return *drawn * pixelsPerPoint() - footing();
    return torso() + QPointF((facesLeft() ? -0.3 : 0.3) * bodySize().width(), 0);
}

bool Sprite::contains(const QPointF& point) const
{
    const QPointF exact = point * pixelRatio() - pictureOffset();
    const QPoint pixel(qFloor(exact.x()), qFloor(exact.y()));
    return picture().valid(pixel) && qAlpha(picture().pixel(pixel)) >= clickableAlpha;
}

void Sprite::follow()
{
    if (m_app == nullptr)
        return;
    Stage& stage = m_app->stage();
    connect(&stage, &Stage::farmCastChanged, this, &Sprite::follow, Qt::UniqueConnection);
    Actor* const actor = m_atFarm ? stage.farmActor(m_friendId) : stage.actor(m_friendId);
    if (actor != m_actor) {
        if (m_actor)
            m_actor->disconnect(this);
        m_actor = actor;
        if (actor != nullptr)
            connect(actor, &Actor::changed, this, &Sprite::pose);
    }
    pose();
}

void Sprite::pose()
{
    if (m_actor) {
        const Pose& now = m_actor->pose();
        m_size = qRound(m_actor->scale() * pointsPerSize * m_zoom);
        if (const int pixels = qRound(m_size * pixelRatio()), fitted = m_actor->frames()->fittedSize(pixels);
            fitted != pixels)
            m_size = fitted / pixelRatio();
        const QSizeF exact = now.frame.size * pixelsPerPoint();
        setSize(QSizeF(qCeil(exact.width() - 0.001), qCeil(exact.height() - 0.001)));
        // A step that keeps the picture only moves the item and repaints nothing of its own.
        const std::tuple picture(m_actor->frames().get(), now.frame.picture, now.isMirrored, now.warp);
        if (std::exchange(m_posedPicture, picture) != picture)
            polish();
        if (std::exchange(m_posedProp, m_actor->pose().prop) != m_actor->pose().prop)
            emit propChanged();
    }
    emit posed();
}

void Sprite::updatePolish()
{
    if (!m_actor)
        return setPicture({});
    const Pose& now = m_actor->pose();
    const int size = qRound(m_size * pixelRatio());
    const Picture shown = now.warp.isNone() ? m_actor->frames()->picture(now.frame, size, now.isMirrored)
                                            : m_actor->frames()->warped(now.frame, size, now.isMirrored, now.warp);
    setPicture(shown.image, shown.offset);
}

void Sprite::keyPressEvent(QKeyEvent* event)
{
    constexpr int unitsPerPress = 32;
    const QPoint step = directionOf(*event) * unitsPerPress;
    event->setAccepted(!step.isNull());
    if (step.isNull() || !m_actor || m_grip)
        return;
    Grip::nudge(m_app->stage(), *m_actor, step);
    emit touched();
}

void Sprite::hoverMoveEvent(QHoverEvent* event)
{
    event->ignore();
    // Qt repeats the last hover for each frame.
    if (std::exchange(m_hoveredAt, event->scenePosition()) != event->scenePosition() && m_actor != nullptr && !m_atFarm)
        m_app->stage().hover(m_friendId, event->scenePosition());
}

void Sprite::mousePressEvent(QMouseEvent* event)
{
    if (m_actor && event->button() == Qt::LeftButton) {
        m_pressOffset = feet() - mapToScene(footing()) / m_zoom;
        m_grip.emplace(m_app->stage(), *m_actor, event->scenePosition() / m_zoom + m_pressOffset);
    }
    emit touched();
}

void Sprite::mouseMoveEvent(QMouseEvent* event)
{
    if (m_grip)
        m_grip->moveTo(event->scenePosition() / m_zoom + m_pressOffset);
}

void Sprite::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && m_grip)
        std::exchange(m_grip, std::nullopt)->release();
    else if (event->button() == Qt::RightButton && !m_grip)
        emit menuRequested();
}

void Sprite::mouseUngrabEvent()
{
    if (m_grip)
        std::exchange(m_grip, std::nullopt)->cancel();
}

} // namespace petyard

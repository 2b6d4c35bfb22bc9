#include "ui/Sprite.h"

#include "sprites/Images.h"
#include "ui/ArrowKeys.h"

#include <QCursor>

namespace petyard {

Sprite::Sprite(QQuickItem* parent) : PictureItem(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton);
    setKeepMouseGrab(true);
    setCursor(Qt::PointingHandCursor);
    connect(this, &Sprite::subjectChanged, this, &Sprite::follow);
}

QPointF Sprite::footing() const
{
    return m_actor ? (m_actor->frames()->figure().feet(m_actor->cell()) * width() / sheet::cellWidth).toPoint()
                   : QPoint();
}

QSizeF Sprite::bodySize() const
{
    return m_actor ? m_actor->frames()->figure().body().size() * width() / sheet::cellWidth : QSizeF(0, 0);
}

QPointF Sprite::torso() const
{
    return m_actor ? m_actor->frames()->figure().torso(m_actor->cell()) * width() / sheet::cellWidth - footing()
                   : QPointF();
}

bool Sprite::contains(const QPointF& point) const
{
    const QPointF exact = point * pixelRatio() - pictureOffset();
    const QPoint pixel(qFloor(exact.x()), qFloor(exact.y()));
    return picture().valid(pixel) && qAlpha(picture().pixel(pixel)) >= clickableAlpha;
}

void Sprite::follow()
{
    Actor* const actor = m_app != nullptr ? m_app->stage().actor(m_friendId) : nullptr;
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
        const int cellWidth = qRound(m_actor->size() * m_app->stage().ground(m_actor->place()).figureScale() * m_zoom);
        setSize(QSizeF(cellWidth, qCeil(cellWidth * double{sheet::cellHeight} / sheet::cellWidth)));
        // A step that keeps the cell only moves the item and repaints nothing of its own.
        if (m_posedCell != m_actor->cell() || m_posedFrames != m_actor->frames().get())
            polish();
        m_posedCell = m_actor->cell();
        m_posedFrames = m_actor->frames().get();
        if (std::exchange(m_posedProp, m_actor->pose().prop) != m_actor->pose().prop)
            emit propChanged();
    }
    emit posed();
}

void Sprite::updatePolish()
{
    const Picture shown = m_actor ? m_actor->frames()->picture(m_actor->cell(), pixelSize().width()) : Picture();
    setPicture(shown.image, shown.offset);
}

void Sprite::keyPressEvent(QKeyEvent* event)
{
    constexpr int unitsPerPress = 32;
    const QPoint step = directionOf(*event) * unitsPerPress;
    event->setAccepted(!step.isNull());
    if (step.isNull() || !m_actor || m_grip)
        return;
    Grip grip(m_app->stage(), *m_actor, {});
    grip.moveTo(step);
    grip.cancel();
    emit touched();
}

void Sprite::mousePressEvent(QMouseEvent* event)
{
    if (m_actor && event->button() == Qt::LeftButton)
        m_grip.emplace(m_app->stage(), *m_actor, event->scenePosition() / m_zoom);
    emit touched();
}

void Sprite::mouseMoveEvent(QMouseEvent* event)
{
    if (m_grip)
        m_grip->moveTo(event->scenePosition() / m_zoom);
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

#include "desktop/DesktopFriend.h"

#include "sprites/BubbleSpot.h"
#include "sprites/Images.h"

namespace petyard {
namespace {

constexpr double heartRise = 30;
constexpr int glanceMs = 100;

} // namespace

DesktopFriend::DesktopFriend(Stage& stage, Actor& actor, Overlay& overlay, Senses& senses, SlideSets& slideSets,
                             Bubbles& bubbles, const Paper& paper)
    : m_stage(stage), m_actor(&actor), m_overlay(overlay), m_senses(senses), m_slideSets(slideSets), m_bubbles(bubbles),
      m_paper(paper), m_body(overlay.createPane(Pane::Role::Friend))
{
    takeInput();
    m_glancing.setInterval(glanceMs);
    connect(&m_glancing, &QTimer::timeout, this, &DesktopFriend::glanceAtPointer);
    connect(&actor, &Actor::changed, this, &DesktopFriend::follow);
    follow();
}

void DesktopFriend::redraw()
{
    m_slideSet.reset();
    m_mood.key.clear();
    m_speech.key.clear();
    follow();
}

void DesktopFriend::follow()
{
    if (!m_actor || m_actor->place() != Place::Desktop || !m_actor->hasArrived() || !m_stage.isInSight(*m_actor))
        return;
    const Monitor& monitor = m_stage.floor().monitorAt(m_actor->feet() - QPointF(0, 1));
    showBody(monitor);
    showBubble(monitor);
    showMood(monitor);
}

void DesktopFriend::takeInput()
{
    connect(m_body.get(), &Pane::pressed, this, [this](Qt::MouseButton button, QPointF position) {
        m_isPointedAt = true;
        if (button == Qt::LeftButton && m_actor)
            m_grip.emplace(m_stage, *m_actor, position);
    });
    connect(m_body.get(), &Pane::pointerLeft, this, [this] { m_isPointedAt = false; });
    connect(m_body.get(), &Pane::moved, this, [this](QPointF position) {
        m_isPointedAt = true;
        if (m_grip)
            return m_grip->moveTo(position);
        if (m_stage.manners().shy && m_shyness.isAtEase())
            glanceAtPointer();
        if (m_actor && !m_shyness.isFaded())
            m_stage.hover(m_actor->id(), position);
    });
    connect(m_body.get(), &Pane::released, this, [this](Qt::MouseButton button, QPointF position) {
        if (button == Qt::LeftButton && m_grip)
            std::exchange(m_grip, std::nullopt)->release();
        else if (button == Qt::RightButton && !m_grip)
            emit menuRequested(position);
    });
}

void DesktopFriend::glanceAtPointer()
{
    if (!m_actor || m_grip)
        return;
    const std::optional<QPointF> pointer = m_senses.coverage().pointer ? m_senses.pointer() : std::nullopt;
    const QRectF box = (m_actor->pose().box | m_actor->restingBox()).translated(m_actor->feet());
    const bool wasFaded = m_shyness.isFaded();
    m_shyness.take(
        {m_stage.elapsed(), pointer ? box.contains(*pointer) : m_isPointedAt, pointer, m_senses.isModifierHeld()});
    m_shyness.isAtEase() ? m_glancing.stop() : m_glancing.start();
    if (m_shyness.isFaded() != wasFaded) {
        m_hasStripsInput = false;
        follow();
        m_overlay.flush();
    }
}

void DesktopFriend::showBody(const Monitor& monitor)
{
    if (m_name != m_actor->name()) {
        m_name = m_actor->name();
        m_body->setTitle("Petyard friend: " + m_name);
    }
    const int size = m_actor->frames()->fittedSize(qRound(m_actor->shownSize() * monitor.scale));
    if (const SlideSet::Key key{m_actor->frames(), size, monitor.scale, m_shyness.isFaded() || m_actor->pose().isFaint};
        !m_slideSet || m_slideSet->key() != key) {
        m_slideSet = m_slideSets.of(key);
        m_stripOf = {};
    }
    const Pose& pose = m_actor->pose();
    if (m_stripOf.first != pose.clip || m_stripOf.second != pose.isMirrored) {
        // A new look may lack the frame that the old one showed, until the actor's next step.
        const Clip* clip = m_actor->look().find(pose.clip);
        if (clip == nullptr)
            return;
        m_stripOf = {pose.clip, pose.isMirrored};
        m_strip = m_slideSet->strip(*clip, pose.isMirrored);
        m_hasStripsInput = false;
    }
    const QPointF corner = pose.feet + pose.anchorOffset - pose.frame.anchor * size / monitor.scale / pointsPerSize;
    if (pose.warp.isNone()) {
        if (!std::exchange(m_hasStripsInput, true))
            m_body->setInput(m_shyness.isFaded() ? QRegion() : m_strip->input);
        if (const SharedSlide slide = m_strip->slides.value(pose.frameIndex))
            m_body->show(slide, corner + m_strip->offset);
    } else if (const SlideSet::Warped warped = m_slideSet->warped(pose.frame, pose.isMirrored, pose.warp);
               warped.slide) {
        m_hasStripsInput = false;
        m_body->setInput(m_shyness.isFaded() ? QRegion() : warped.input);
        m_body->show(warped.slide, corner + warped.offset);
    }
}

void DesktopFriend::showBubble(const Monitor& monitor)
{
    if (m_spoken != m_actor->speech()) {
        m_spoken = m_actor->speech();
        m_speech.key.clear();
        m_bubble = m_spoken.isEmpty() ? std::nullopt : std::optional(Bubble(m_spoken));
    }
    m_bubbles.remove(this);
    const QRectF body = m_actor->pose().box.translated(m_actor->feet());
    const std::optional<QRectF> spot =
        m_bubble ? bubbleSpot(body, m_bubble->size(), monitor.workArea, m_bubbles.values()) : std::nullopt;
    if (!spot) {
        m_speech = {};
        return;
    }
    m_bubbles[this] = *spot;
    const QPointF corner = spot->topLeft();
    const bool isBelow = corner.y() > body.center().y();
    const int tip = qRound(body.center().x() - corner.x());

    if (!m_speech.pane) {
        m_speech.pane = m_overlay.createPane(Pane::Role::Ornament);
        m_speech.pane->setTitle("Petyard bubble");
        // Queued, since it takes the pane away.
        connect(
            m_speech.pane.get(), &Pane::released, this,
            [this] {
                if (m_actor)
                    m_stage.dismissBubble(m_actor->id());
            },
            Qt::QueuedConnection);
    }
    if (const QString key = QString("%1 %2 %3").arg(tip).arg(isBelow ? 1 : 0).arg(monitor.scale);
        std::exchange(m_speech.key, key) != key) {
        const QImage image = m_bubble->paint(m_paper, monitor.scale, tip, isBelow);
        m_speech.slide = m_overlay.upload(image);
        m_speech.pane->setInput(clickableRegion(image));
    }
    m_speech.pane->show(m_speech.slide, corner);
}

void DesktopFriend::showMood(const Monitor& monitor)
{
    const Pose& pose = m_actor->pose();
    if (pose.snores == 0 && pose.cheer >= 1) {
        m_mood = {};
        return;
    }
    if (!m_mood.pane)
        m_mood.pane = m_overlay.createPane(Pane::Role::Ornament);
    if (const QString key = QString("%1 %2 %3").arg(pose.snores).arg(pose.gain).arg(monitor.scale);
        std::exchange(m_mood.key, key) != key) {
        QImage image = pose.snores > 0
                           ? paintSnores(pose.snores, monitor.scale)
                           : paintHeart(m_actor->isDevoted() ? m_paper.gold : m_paper.heart, pose.gain, monitor.scale);
        image.setDevicePixelRatio(monitor.scale);
        m_mood.slide = m_overlay.upload(image);
    }
    const QRectF body = m_actor->pose().box.translated(pose.feet);
    const double rise = pose.snores > 0 ? snoresSize.height() - 10
                                        : 6 + heartRise * (m_stage.manners().reducedMotion ? 0.3 : pose.cheer);
    m_mood.pane->show(m_mood.slide, {body.center().x() + 0.3 * body.width(), body.top() - rise});
}

} // namespace petyard

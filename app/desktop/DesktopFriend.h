#pragma once

#include "desktop/Shyness.h"
#include "desktop/SlideSet.h"
#include "sprites/Ornaments.h"
#include "stage/Grip.h"

#include <QPointer>

namespace petyard {

/// One actor on the desktop: its body, its bubble, and the heart or z's above it.
class DesktopFriend : public QObject {
    Q_OBJECT

public:
    /// Where each friend's bubble is.
    using Bubbles = QHash<const DesktopFriend*, QRectF>;

    DesktopFriend(Stage& stage, Actor& actor, Overlay& overlay, Senses& senses, SlideSets& slideSets, Bubbles& bubbles,
                  const Paper& paper);
    ~DesktopFriend() override { m_bubbles.remove(this); }

    /// Makes every slide again.
    void redraw();
    /// Catches up with the actor, and with the monitor that it is on.
    void follow();
    bool isPointedAt() const { return m_isPointedAt; }

signals:
    void menuRequested(QPointF position);

private:
    /// A pane that exists only while it has something to show.
    struct Ornament {
        std::unique_ptr<Pane> pane;
        SharedSlide slide;
        QString key; ///< Names what the slide shows.
    };

    void takeInput();
    void glanceAtPointer();
    void showBody(const Monitor& monitor);
    void showBubble(const Monitor& monitor);
    void showMood(const Monitor& monitor);

    Stage& m_stage;
    QPointer<Actor> m_actor;
    Overlay& m_overlay;
    Senses& m_senses;
    SlideSets& m_slideSets;
    Bubbles& m_bubbles;
    const Paper& m_paper;
    std::unique_ptr<Pane> m_body;
    QString m_name;
    std::shared_ptr<SlideSet> m_slideSet;
    std::shared_ptr<const SlideSet::Strip> m_strip;
    std::pair<QString, bool> m_stripOf; ///< Its clip, and whether that is mirrored.
    bool m_hasStripsInput = false;
    bool m_isPointedAt = false;
    std::optional<Grip> m_grip;
    Shyness m_shyness;
    QTimer m_glancing; ///< Only while the pointer is on a shy friend.
    Ornament m_mood;
    Ornament m_speech;
    QString m_spoken;
    std::optional<Bubble> m_bubble;
};

} // namespace petyard

#include "shell/Crossings.h"

#include "stage/Grip.h"
#include "ui/YardView.h"

#include <QGuiApplication>

namespace petyard {
namespace {

/// So that a drag along the window's edge is no leaving.
constexpr QMargins windowSlack(12, 12, 12, 12);

QPointF feetUnder(const Actor& actor, QPointF hand)
{
    return hand + QPointF(0, 0.8 * actor.restingBox().height());
}

} // namespace

Crossings::Crossings(App& app, Windows& windows) : m_app(app), m_windows(windows)
{
    connect(&windows, &Windows::opened, this, [this] { m_windows.current()->installEventFilter(this); });
    // Queued, since it takes away the pane whose event is still running.
    connect(&app.stage(), &Stage::dropped, this, &Crossings::takeIn, Qt::QueuedConnection);
}

bool Crossings::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_windows.current() ||
        (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease))
        return false;
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    QQuickWindow& window = *m_windows.current();
    const bool isHeld = mouse.buttons().testFlag(Qt::LeftButton);
    if (isHeld && m_carried.isEmpty() && !(QRect({}, window.size()) + windowSlack).contains(mouse.position().toPoint()))
        takeOut(window);
    Stage& stage = m_app.stage();
    const Actor* carried = stage.actor(m_carried);
    if (carried != nullptr && isHeld)
        stage.dragTo(m_carried, feetUnder(*carried, mouse.globalPosition()), mouse.globalPosition());
    else if (!m_carried.isEmpty())
        stage.letGo(std::exchange(m_carried, {}));
    return false;
}

void Crossings::takeOut(QQuickWindow& window)
{
    Stage& stage = m_app.stage();
    const auto held = std::ranges::find_if(stage.actors(), [](const auto& actor) {
        return actor->place() == Place::Yard && actor->doing() == Doing::Held;
    });
    QQuickItem* holder = window.mouseGrabberItem();
    if (held == stage.actors().end() || holder == nullptr || stage.manners().hidden)
        return;
    const QString id = (*held)->id();
    holder->ungrabMouse();
    // A Wayland window does not know where on the desktop its pointer is, so there the friend just arrives.
    if (m_app.setOutside(id, true) && !QGuiApplication::platformName().startsWith("wayland")) {
        m_carried = id;
        stage.pickUp(id);
    }
}

void Crossings::takeIn(const QString& friendId, QPointF hand)
{
    Stage& stage = m_app.stage();
    const QQuickWindow* window = m_windows.current();
    const YardView* view = window != nullptr ? window->findChild<YardView*>() : nullptr;
    const Actor* actor = stage.actor(friendId);
    if (view == nullptr || actor == nullptr || actor->place() != Place::Desktop || actor->doing() == Doing::Held ||
        !stage.lawn().isShown() || !view->contains(view->mapFromGlobal(hand)) || !isUncoveredAt(*window, hand) ||
        !m_app.setOutside(friendId, false))
        return;
    if (actor = stage.actor(friendId); actor != nullptr) {
        const QPointF onLawn = view->area().topLeft() + view->mapFromGlobal(hand) / view->zoom();
        Grip::nudge(stage, *actor, feetUnder(*actor, onLawn) - actor->feet());
    }
}

bool Crossings::isUncoveredAt(const QWindow& window, QPointF point) const
{
    if (QGuiApplication::platformName().startsWith("wayland"))
        return false;
    if (window.isActive() || window.flags().testFlag(Qt::WindowStaysOnTopHint))
        return true;
    const QList<ForeignWindow> all = m_app.stage().floor().screens().windows;
    const auto top =
        std::find_if(all.rbegin(), all.rend(), [point](const auto& each) { return each.frame.contains(point); });
    return top == all.rend() || top->id == window.winId();
}

} // namespace petyard

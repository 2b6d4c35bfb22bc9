#include "overlay/x11/X11Crowd.h"

namespace petyard {
namespace {

constexpr int fewestWalkers = 3;
constexpr int stripStaysMs = 10'000;
/// A frame's art may reach a little below the feet.
constexpr int belowFloor = 16;
constexpr int stripHeightStep = 32;

} // namespace

void X11Crowd::setFloors(const QList<QRect>& workAreas)
{
    if (std::ranges::equal(m_floors, workAreas, {}, &Floor::workArea))
        return;
    m_floors.clear();
    for (const QRect& area : workAreas)
        m_floors.push_back({area});
}

bool X11Crowd::send(const QList<X11Pane*>& panes)
{
    bool hasNewWindows = false;
    QList<X11Pane*> outside = panes;
    for (Floor& floor : m_floors) {
        hasNewWindows |= fitStrip(floor, outside);
        if (!floor.strip)
            continue;
        QList<X11Strip::Figure> figures;
        outside.removeIf([&](X11Pane* pane) {
            if (pane->role() != Pane::Role::Friend || !floor.strip->area().contains(pane->rect()))
                return false;
            figures.append({pane->slide(), pane->rect()});
            hasNewWindows |= pane->sendInputOnly();
            return true;
        });
        floor.strip->show(figures);
    }
    for (X11Pane* pane : std::as_const(outside))
        pane->send();
    return hasNewWindows;
}

bool X11Crowd::fitStrip(Floor& floor, const QList<X11Pane*>& panes)
{
    const int bottom = floor.workArea.bottom() + belowFloor;
    int walkers = 0;
    int height = 0;
    for (const X11Pane* pane : panes) {
        if (pane->role() == Pane::Role::Friend && floor.workArea.intersects(pane->rect()) &&
            std::abs(pane->rect().bottom() - floor.workArea.bottom()) <= belowFloor) {
            walkers += pane->hasMoved() ? 1 : 0;
            height = std::max(height, bottom - pane->rect().top() + 1);
        }
    }
    if (walkers >= fewestWalkers)
        floor.crowdedUntil.setRemainingTime(stripStaysMs);
    if (floor.crowdedUntil.hasExpired() || height == 0) {
        floor.strip.reset();
        return false;
    }
    if (floor.strip && floor.strip->area().height() >= height)
        return false;
    height += stripHeightStep - height % stripHeightStep;
    floor.strip = std::make_unique<X11Strip>(
        m_x, QRect(floor.workArea.left(), bottom + 1 - height, floor.workArea.width(), height));
    return true;
}

QList<xcb_window_t> X11Crowd::windows() const
{
    QList<xcb_window_t> all;
    for (const Floor& floor : m_floors) {
        if (floor.strip)
            all.append(floor.strip->window());
    }
    return all;
}

void X11Crowd::repaint(xcb_window_t window)
{
    for (const Floor& floor : m_floors) {
        if (floor.strip && floor.strip->window() == window)
            floor.strip->repaintAll();
    }
}

} // namespace petyard

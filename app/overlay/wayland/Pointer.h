#pragma once

#include "overlay/wayland/HandCursor.h"
#include "overlay/wayland/Scene.h"

#include <QPointer>

namespace petyard::wayland {

/// Turns a seat's pointer events on the layers into the signals of panes.
class Pointer {
public:
    /// The seat may be null.
    Pointer(const Globals& globals, Scene& scene, wl_seat* seat);
    Q_DISABLE_COPY_MOVE(Pointer)

    wl_pointer* handle() const { return m_pointer.get(); }
    /// Known only over a pane, and during a drag.
    std::optional<QPointF> position() const;
    /// Ends a drag whose layer has gone, since no release will come.
    void checkFocus();
    /// Gives the pointer back if its pane has left from under it. Otherwise we would get the next click.
    void letGoIfAlone();

private:
    void setCapabilities(wl_seat* seat, uint32_t capabilities);
    void enter(uint32_t serial, const wl_surface* surface, QPointF onLayer);
    void move(QPointF onLayer);
    void press(Qt::MouseButton button);
    void release(Qt::MouseButton button);
    void hover(WaylandPane* pane);

    const Globals& m_globals;
    Scene& m_scene;
    Owned<wl_pointer> m_pointer;
    std::optional<HandCursor> m_cursor;
    const wl_surface* m_focus = nullptr; ///< Only compared: it may be gone.
    QPointF m_position;
    bool m_lettingGo = false;
    Qt::MouseButtons m_buttons;
    QPointer<WaylandPane> m_pane; ///< Under the pointer, or held by it.
};

} // namespace petyard::wayland

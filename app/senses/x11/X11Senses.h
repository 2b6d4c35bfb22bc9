#pragma once

#include "senses/Senses.h"
#include "senses/x11/X11Monitors.h"

namespace petyard {

/// For X11 and XWayland. It alone selects the root window's events on its connection.
class X11Senses final : public Senses {
    Q_OBJECT

public:
    explicit X11Senses(X11Connection& x);

    Coverage coverage() const override;
    QStringList limits() const override;

    Screens screens() const override;
    void watchWindows(bool on) override;
    std::optional<QPointF> pointer() override;
    std::optional<Millis> sinceInput() const override { return m_sinceInput; }
    bool isModifierHeld() const override { return m_isModifierHeld; }
    bool isUserAway() override;
    bool raiseWindow(const WindowHints& hints) override;

    bool isXWayland() const { return m_isXWayland; }
    /// The server's pixels per unit, which a pane follows through this reference.
    const double& scale() const { return m_scale; }
    /// Those of the watched windows, from the lowest up.
    QList<xcb_window_t> frames() const;
    /// The lowest that is no part of the desktop itself, or none.
    xcb_window_t lowestOrdinaryFrame() const;

signals:
    void windowsChanged();

private:
    void handle(const xcb_generic_event_t& event);
    void measure();

    X11Connection& m_x;
    bool m_isXWayland;
    bool m_knowsIdleTime;
    double m_scale = 1;
    std::optional<Millis> m_sinceInput;
    bool m_isBlanked = false;
    bool m_isModifierHeld = false;
    X11Monitors m_monitors;
    std::optional<X11Windows> m_windows;
};

} // namespace petyard

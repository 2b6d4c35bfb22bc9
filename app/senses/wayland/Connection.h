#pragma once

#include "senses/wayland/Owned.h"

#include <QSocketNotifier>
#include <QTimer>

namespace petyard::wayland {

/// A connection of our own to the compositor, beside Qt's. Once it is lost it stays quiet.
class Connection : public QObject {
    Q_OBJECT

public:
    explicit Connection(Owned<wl_display> display);

    wl_display* display() const { return m_display.get(); }
    /// Blocks until everything asked so far is answered. False if the compositor is gone or hangs.
    bool roundTrip();

    /// False while the compositor lags, since libwayland gives up on a full socket. `drained` follows.
    bool hasRoom();
    void send();
    /// Leaves the socket unwatched until the next frame, or for a moment. The compositor hands back a buffer for each
    /// one it gets, and waking for that would double the wakeups. No event is dispatched within this call.
    void sendAndNap();
    void endNap();

signals:
    /// Events have been dispatched.
    void received();
    void drained();

private:
    void receive();
    void giveUp();

    Owned<wl_display> m_display;
    QSocketNotifier m_readable;
    QSocketNotifier m_writable;
    QTimer m_nap;
    bool m_lost = false;
};

} // namespace petyard::wayland

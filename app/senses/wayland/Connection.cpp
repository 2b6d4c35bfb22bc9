#include "senses/wayland/Connection.h"

#include <QDeadlineTimer>

#include <cerrno>
#include <cstring>

#include <poll.h>

namespace petyard::wayland {
namespace {

constexpr int answerWithinMs = 5000;
/// The longest that a pointer's arrival goes unnoticed.
constexpr int napMs = 150;

/// A broken socket counts as ready: using it brings out the error.
bool isReady(wl_display* display, short events, int waitMs)
{
    pollfd socket{wl_display_get_fd(display), events, 0};
    return poll(&socket, 1, waitMs) > 0;
}

} // namespace

Connection::Connection(Owned<wl_display> display)
    : m_display(std::move(display)), m_readable(wl_display_get_fd(m_display.get()), QSocketNotifier::Read),
      m_writable(wl_display_get_fd(m_display.get()), QSocketNotifier::Write)
{
    m_writable.setEnabled(false);
    m_nap.setSingleShot(true);
    connect(&m_nap, &QTimer::timeout, this, &Connection::endNap);
    connect(&m_readable, &QSocketNotifier::activated, this, &Connection::receive);
    connect(&m_writable, &QSocketNotifier::activated, this, [this] {
        m_writable.setEnabled(false);
        send();
        emit drained();
    });
}

bool Connection::roundTrip()
{
    static constexpr wl_callback_listener listener{
        .done = [](void* answered, wl_callback*, uint32_t) { *static_cast<bool*>(answered) = true; }};
    bool answered = false;
    const Owned<wl_callback> callback(wl_display_sync(display()));
    wl_callback_add_listener(callback.get(), &listener, &answered);
    send();
    const QDeadlineTimer deadline(answerWithinMs);
    while (!answered && !m_lost && !deadline.hasExpired()) {
        if (isReady(display(), POLLIN, static_cast<int>(deadline.remainingTime())))
            receive();
    }
    return answered;
}

bool Connection::hasRoom()
{
    if (m_lost || m_writable.isEnabled())
        return false;
    const bool room = isReady(display(), POLLOUT, 0);
    m_writable.setEnabled(!room);
    return room;
}

void Connection::send()
{
    // Any other failure shows when the socket is next read.
    if (!m_lost && wl_display_flush(display()) < 0 && errno == EAGAIN)
        m_writable.setEnabled(true);
}

void Connection::sendAndNap()
{
    if (m_nap.isActive())
        QMetaObject::invokeMethod(this, &Connection::receive, Qt::QueuedConnection);
    m_readable.setEnabled(false);
    m_nap.start(napMs);
    send();
}

void Connection::endNap()
{
    m_nap.stop();
    m_readable.setEnabled(!m_lost);
}

void Connection::receive()
{
    if (m_lost)
        return;
    // Reading never blocks, and is refused only while events wait to be dispatched.
    if (wl_display_prepare_read(display()) == 0 && wl_display_read_events(display()) < 0)
        return giveUp();
    if (wl_display_dispatch_pending(display()) < 0)
        return giveUp();
    emit received();
    send();
}

void Connection::giveUp()
{
    m_lost = true;
    m_nap.stop();
    m_readable.setEnabled(false);
    m_writable.setEnabled(false);
    qWarning("The connection to the Wayland compositor is lost: %s", std::strerror(wl_display_get_error(display())));
}

} // namespace petyard::wayland

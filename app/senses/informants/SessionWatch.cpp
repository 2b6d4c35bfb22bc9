#include "senses/informants/SessionWatch.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusServiceWatcher>

namespace petyard {
namespace {

constexpr auto idleMonitor = "org.gnome.Mutter.IdleMonitor";
constexpr auto idleMonitorPath = "/org/gnome/Mutter/IdleMonitor/Core";

QDBusMessage idleMonitorCall(const QString& method)
{
    QDBusMessage message = QDBusMessage::createMethodCall(idleMonitor, idleMonitorPath, idleMonitor, method);
    message.setAutoStartService(false);
    return message;
}

} // namespace

SessionWatch::SessionWatch(Millis awayAfter)
{
    QDBusConnection bus = QDBusConnection::sessionBus();
    for (const char* desktop : {"freedesktop", "gnome", "xfce", "mate", "cinnamon"})
        bus.connect({}, {}, QString("org.%1.ScreenSaver").arg(desktop), "ActiveChanged", this, SLOT(takeLock(bool)));
    if (awayAfter == 0)
        return;
    bus.connect({}, idleMonitorPath, idleMonitor, "WatchFired", this, SLOT(takeFired(uint)));
    connect(new QDBusServiceWatcher(idleMonitor, bus, QDBusServiceWatcher::WatchForOwnerChange, this),
            &QDBusServiceWatcher::serviceOwnerChanged, this, [this, awayAfter] { watchIdleness(awayAfter); });
    watchIdleness(awayAfter);
}

void SessionWatch::watchIdleness(Millis awayAfter)
{
    m_isAway = m_isLocked = false;
    takeIdleWatch(0);
    QDBusConnection::sessionBus().callWithCallback(idleMonitorCall("AddIdleWatch") << static_cast<quint64>(awayAfter),
                                                   this, SLOT(takeIdleWatch(uint)));
}

void SessionWatch::takeLock(bool isLocked)
{
    m_isLocked = isLocked;
    emit changed();
}

void SessionWatch::takeIdleWatch(uint id)
{
    m_idleWatch = id;
    emit changed();
}

void SessionWatch::takeFired(uint id)
{
    // The only other watch is the one for the user's return, which fires once.
    m_isAway = id == m_idleWatch;
    if (m_isAway)
        QDBusConnection::sessionBus().send(idleMonitorCall("AddUserActiveWatch"));
}

} // namespace petyard

#pragma once

#include <QDateTime>
#include <QElapsedTimer>
#include <QTimeZone>

namespace petyard {

using Millis = qint64;

class Clock {
public:
    virtual ~Clock() = default;

    /// Local wall time. It can jump, so it never times an animation.
    virtual QDateTime now() const = 0;
    /// Time that only moves forward.
    virtual Millis elapsed() const = 0;
    /// The IANA name of the local time zone.
    virtual QByteArray zone() const = 0;
};

class SystemClock final : public Clock {
public:
    SystemClock() { m_timer.start(); }

    QDateTime now() const override { return QDateTime::currentDateTime(); }
    Millis elapsed() const override { return m_timer.elapsed(); }
    QByteArray zone() const override { return QTimeZone::systemTimeZoneId(); }

private:
    QElapsedTimer m_timer;
};

} // namespace petyard

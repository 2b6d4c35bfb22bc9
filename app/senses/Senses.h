#pragma once

#include "core/Clock.h"
#include "core/Screens.h"

#include <QObject>
#include <QStringList>

#include <optional>

namespace petyard {

/// One way of learning what goes on on the desktop: its monitors, its windows, the pointer and idleness.
class Senses : public QObject {
    Q_OBJECT

public:
    /// Which senses reach all programs. The others reach some, or none.
    struct Coverage {
        bool windows = false;
        bool pointer = false;
        bool idle = false;
        bool fullscreen = false;

        bool operator==(const Coverage&) const = default;
    };

    /// What is known of a window that is looked for.
    struct WindowHints {
        QList<qint64> pids; ///< It belongs to the first of these that has any.
        quint32 id = 0;
        QString titleWord; ///< Tells one program's windows apart.
    };

    virtual Coverage coverage() const = 0;
    /// What friends cannot do for want of a sense, a sentence each.
    virtual QStringList limits() const = 0;

    /// Whether a monitor's positions count from its work area's corner, whichever side the panels are on.
    virtual bool countsFromWorkArea() const { return false; }
    virtual Screens screens() const = 0;
    /// Other programs' windows are watched, where they can be seen, and part of `screens`, only while this is on.
    virtual void watchWindows(bool /*on*/) {}
    /// Empty where the desktop does not tell.
    virtual std::optional<QPointF> pointer() = 0;
    /// Over other programs, where `pointer` is empty. It is in the compositor's coordinates, and one question old.
    virtual std::optional<QPointF> distantPointer() { return {}; }
    /// These two are as of the last `pointer`, and empty or false where the desktop does not tell. No key is read.
    virtual std::optional<Millis> sinceInput() const { return {}; }
    virtual bool isModifierHeld() const { return false; }
    /// Whether keyboard and pointer have been left alone for `awayAfterMs`. Asked every few seconds.
    virtual bool isUserAway() = 0;

    /// False if there is no such window, or the desktop does not allow it.
    virtual bool raiseWindow(const WindowHints& /*hints*/) { return false; }

    /// The desktop's helper has been installed or removed.
    virtual void reconsider() {}

    static constexpr Millis awayAfterMs = Millis{5} * 60'000;

signals:
    void screensChanged();
};

} // namespace petyard

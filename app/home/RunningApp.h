#pragma once

#include "core/Names.h"
#include "core/Result.h"
#include "core/Toys.h"

#include <QJsonObject>

#include <array>
#include <functional>

namespace petyard {

/// Which window is open. `Desktop` is none: only the friends on the desktop show.
enum class Mode { Yard, Mini, Desktop };

template <>
struct Names<Mode> {
    static constexpr std::array words{"yard", "mini", "desktop"};
};

struct Origin;
class YardPlay;

/// What commands can ask of the running app.
class RunningApp {
public:
    virtual ~RunningApp() = default;

    /// With no mode, raises the window that is open, or else opens the yard.
    virtual void open(std::optional<Mode> mode) = 0;
    virtual Mode mode() const = 0;
    virtual void quit() = 0;
    /// Opens the workbench on a pet that is not imported.
    virtual void preview(const QString& path) = 0;
    /// Brings every desktop friend to the pointer's monitor.
    virtual void recall() = 0;
    /// The answer to `where`.
    virtual QJsonObject whereabouts() = 0;
    /// Whether the friend is in sight. If not, `say` and `react` do nothing.
    virtual bool shows(const QString& friendId) const = 0;
    virtual void say(const QString& friendId, const QString& text) = 0;
    virtual void react(const QString& friendId, const QString& clip) = 0;
    /// Answers with the clip that shows it, once the friend's look has been decoded.
    virtual void act(const QString& friendId, const QString& action,
                     const std::function<void(const Result<QString>&)>& then) = 0;
    /// These two also wait for the friend's look.
    virtual void bringToy(const QString& friendId, ToyKind kind, const std::function<void(const Status&)>& then) = 0;
    virtual void feed(const QString& friendId, Snack snack, const std::function<void(const Status&)>& then) = 0;
    virtual void putToysAway() = 0;
    /// What the friend is at, as the repertoire's condition `doing` names it. Empty if it is out of sight.
    virtual QString doing(const QString& friendId) const = 0;
    /// Starts what was asked for in chat: `fish`, `ball`, `trick`, or a word of `act`. False if the friend cannot.
    virtual bool oblige(const QString& friendId, const QString& action) = 0;
    /// Brings the terminal or editor of a session to the front, or says why not.
    virtual Status raise(const Origin& origin) = 0;
    /// The desktop's helper has been installed or removed.
    virtual void noteHelperChanged() {}
    virtual YardPlay& yard() = 0;
};

} // namespace petyard

#pragma once

#include "home/Home.h"
#include "ipc/Messages.h"
#include "petfile/SheetLayout.h"

#include <limits>

namespace petyard {

/// Which window is open. `Desktop` is none: only the friends on the desktop show.
enum class Mode { Yard, Mini, Desktop };

template <>
struct Names<Mode> {
    static constexpr std::array words{"yard", "mini", "desktop"};
};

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
    virtual void react(const QString& friendId, State state) = 0;
};

/// One run of a command. `reply` is called exactly once, perhaps later.
struct Call {
    Home* home = nullptr;      ///< Null for a command that needs nothing, or can do without.
    RunningApp* app = nullptr; ///< Null when no app is running.
    Request request;
    ReplyHandler reply;
    Error whyNoHome; ///< What kept the data from opening.
};

struct Command {
    static constexpr int many = std::numeric_limits<int>::max();

    /// `HomeIfItOpens` also runs on data that cannot be opened. `Window` is a running app too, but starts one if there
    /// is none.
    enum class Needs { Nothing, HomeIfItOpens, Home, App, Window };
    enum class Arguments { Words, Paths, PetAndPath, Assignments };

    struct Option {
        QString name;
        QString valueName; ///< Empty for a flag.
    };

    QString verb;
    QString synopsis;
    QString summary;
    int minArguments = 0;
    int maxArguments = 0;
    std::function<void(const Call&)> run;
    Needs needs = Needs::Home;
    Arguments arguments = Arguments::Words; ///< Assignments are `key=value`, after any argument that is required.
    QList<Option> options;
    QStringList choices; ///< If not empty, the words that an argument may be.
    bool waitsForServer = false;
};

/// The one table that serves the window, the command line and the socket.
const QList<Command>& commands();
const Command* findCommand(const QString& verb);

/// Why the request fits no command, if it does not.
Status checkUsage(const Request& request);

/// Checks the usage, and runs the command.
void execute(const Call& call);

} // namespace petyard

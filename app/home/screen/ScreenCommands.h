#pragma once

#include "home/Commands.h"

namespace petyard {

/// Whom a direction went to, and whether anyone could see it.
struct Showing {
    Friend pal;
    bool isShown = false;
};

QJsonObject reportShowing(const Showing& showing);
/// Says only that nothing showed.
QString showingProse(const QJsonValue& value);
/// The refusal of whatever needs the running app.
Error notRunning();

struct OpenWindow {
    std::optional<Mode> mode;

    Status run(const Context& context) const;
};

struct QuitApp {
    Status run(const Context& context) const;
};

struct HideFriends {
    bool hidden = true;
    std::optional<Millis> duration = {}; ///< After which they come back by themselves.

    Status run(const Context& context) const;
};

struct RecallFriends {
    Status run(const Context& context) const;
};

struct Say {
    QString text;
    std::optional<QString> who; ///< Else the first friend.

    Result<Showing> run(const Context& context) const;
};

struct React {
    QString clip;
    std::optional<QString> who;

    Result<Showing> run(const Context& context) const;
};

struct Act {
    struct Answer {
        Showing showing;
        QString clip;
    };

    QString who;
    QString action;

    void run(const Context& context, const Then<Answer>& then) const;
};

/// Keeps where friends stand.
struct SaveSpots {
    QList<Friend> moved;

    Status run(const Context& context) const { return context.home->save(moved); }
};

QList<Command> screenCommands();

} // namespace petyard

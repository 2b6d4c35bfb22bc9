#pragma once

#include "home/Commands.h"
#include "home/chat/History.h"

namespace petyard {

/// What was said and saved. A talk that broke off after it had begun has a fault too.
struct Said {
    QList<Message> messages;
    std::optional<Error> fault;
    QStringList speakers; ///< The names of two friends, who took turns.
};

struct SendMessage {
    QString who;
    QString text;

    void run(const Context& context, const Then<Said>& then) const;
};

struct RetryReply {
    QString who;

    void run(const Context& context, const Then<Said>& then) const;
};

struct StopReply {
    QString who;

    Status run(const Context& context) const;
};

struct StartDuet {
    QString who;
    QString other;
    QString topic;
    std::optional<int> turns;
    bool paced = false; ///< Whether each turn is left time to be read.

    void run(const Context& context, const Then<Said>& then) const;
};

QList<Command> chatCommands();

} // namespace petyard

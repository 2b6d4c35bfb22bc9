#pragma once

#include "core/Toys.h"
#include "home/screen/ScreenCommands.h"

namespace petyard {

struct BringToy {
    ToyKind kind = ToyKind::Ball;
    std::optional<QString> who; ///< Else a friend in sight, on the desktop before the yard.

    void run(const Context& context, const Then<Showing>& then) const;
};

struct PutToysAway {
    Status run(const Context& context) const;
};

struct Feed {
    QString who;
    Snack snack = Snack::Biscuit;

    void run(const Context& context, const Then<Showing>& then) const;
};

QList<Command> toyCommands();

} // namespace petyard

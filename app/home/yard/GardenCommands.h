#pragma once

#include "home/yard/Earnings.h"

namespace petyard {

// Plots count from 0 here, and from 1 on the command line and in the window.

/// The first time only, plants half of the bed, so that it is not bare. Every time, sets going again what was sown or
/// watered while the clock was ahead.
struct StartGarden {
    Status run(const Context& context) const;
};

struct Sow {
    int plot = 0;
    QString flower; ///< Its id or its name.

    Status run(const Context& context) const;
};

struct WaterBed {
    QString friendId;

    /// Gives how many plants were dry.
    Result<int> run(const Context& context) const;
};

/// The flower goes into the album, and to the friend as a gift.
struct Pick {
    int plot = 0;
    QString friendId;

    Result<Find> run(const Context& context) const;
};

/// Clears a plot whatever grows there.
struct DigUp {
    int plot = 0;

    Status run(const Context& context) const;
};

Command gardenCommand();

} // namespace petyard

#pragma once

#include "home/Commands.h"

namespace petyard {

/// The report of `petyard doctor`. With no home, `whyNoHome` is what kept the data from opening.
Reply examine(Home* home, RunningApp* screen, const Error& whyNoHome);

/// Has `petyard-shell` print the desktop's `backEnd` and `limits` as JSON, and end.
constexpr auto abilitiesFlag = "--abilities";

} // namespace petyard

#pragma once

#include "core/Result.h"

namespace petyard {

/// Has `petyard-shell` show the message that follows in a dialog.
constexpr auto tellFlag = "--tell";

/// Tells someone who has no terminal to read, as after a start from a menu, why the app will not open. The dialog is a
/// process of its own, so that a script gets its exit code at once.
void showStartFailure(const Error& cause);

} // namespace petyard

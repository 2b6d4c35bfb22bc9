#pragma once

#include "stage/Pastimes.h"

namespace petyard {

// The stage's side of a chat, in the words of `RunningApp::doing` and `RunningApp::oblige`.

QString activityOf(const Actor& actor);
bool obligeWith(Stage& stage, Pastimes& pastimes, const QString& friendId, const QString& action);

} // namespace petyard

#pragma once

#include "core/Actions.h"
#include "petfile/JsonFile.h"

namespace petyard {

constexpr qsizetype maxClips = 200;
constexpr qsizetype maxClipFrames = 2000;
constexpr qsizetype maxEntryName = 80;
constexpr int maxCellSide = 1024;
constexpr double smallestScale = 0.1;
constexpr double largestScale = 32;
/// The largest cell, beside a baseline of half size.
constexpr int largestFramePoints = 2 * maxCellSide;
constexpr int shortestFrameMs = 16;
constexpr int longestFrameMs = 60'000;
constexpr int fastestFrameSpeed = 10'000;
constexpr int heaviestTrick = 10'000;
constexpr qsizetype maxTouchSpots = 16;

/// An entry of `petyard.actions.clips`, but for its sound's file.
Result<ClipPlan> planOf(const QString& name, const Json& json);

/// The steps of a clip's `frames`.
Result<QList<ClipPlan::Step>> stepsOf(const Json& frames);

/// `[x, y, width, height]`, no larger than a cell may be.
std::optional<QRect> areaOf(const Json& value);

/// Names are shown in menus and typed in commands.
bool isEntryName(const QString& name);

QString pointFault(const char* key);

} // namespace petyard

#pragma once

#include "core/Names.h"

#include <QPointF>
#include <QSize>

#include <array>
#include <span>

namespace petyard {

/// The rows of a sheet, in order. `Working` is the format's "running": busy at a task, not a walk.
enum class State { Idle, RunningRight, RunningLeft, Waving, Jumping, Failed, Waiting, Working, Review };

template <>
struct Names<State> {
    static constexpr std::array words{"idle",   "running-right", "running-left", "waving", "jumping",
                                      "failed", "waiting",       "running",      "review"};
};

struct Cell {
    int row = 0;
    int column = 0;

    bool operator==(const Cell&) const = default;
};

/// What the manifest's `frame` says.
struct FrameGrid {
    QSize cell;
    QSize count; ///< Columns and rows.

    QSize sheet() const { return {cell.width() * count.width(), cell.height() * count.height()}; }
    /// Whether it is that of a v1 or v2 sheet.
    bool isStandard() const;
};

namespace sheet {

constexpr int cellWidth = 192;
constexpr int cellHeight = 208;
constexpr int columns = 8;
constexpr int stateRows = 9;
constexpr int rows = 11;
constexpr int cells = rows * columns;
constexpr int gazes = 16;

constexpr size_t indexOf(Cell cell)
{
    return static_cast<size_t>(cell.row) * columns + static_cast<size_t>(cell.column);
}

/// Milliseconds per frame. Frame counts come from here and not from the image, whose spare cells may hold stray art.
std::span<const int> timings(State state);

/// How many cells of a row the format uses.
int usedColumns(int row);

/// The gaze, 0 to 15 clockwise from straight up, that is nearest to a direction on the screen.
int gazeToward(QPointF direction);

constexpr Cell gazeCell(int gaze)
{
    return {stateRows + gaze / columns, gaze % columns};
}

struct Grid {
    QSize cell;
    int rows = 0;

    int version() const { return rows == stateRows ? 1 : 2; }
};

/// The grid of a v1 or v2 sheet at half, full or double size.
std::optional<Grid> gridOf(QSize image);

} // namespace sheet
} // namespace petyard

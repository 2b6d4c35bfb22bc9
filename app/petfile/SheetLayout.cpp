#include "petfile/SheetLayout.h"

#include <cmath>
#include <numbers>
#include <vector>

namespace petyard::sheet {

std::span<const int> timings(State state)
{
    static const std::array<std::vector<int>, stateRows> table{{
        {280, 110, 110, 140, 140, 320},
        {120, 120, 120, 120, 120, 120, 120, 220},
        {120, 120, 120, 120, 120, 120, 120, 220},
        {140, 140, 140, 280},
        {140, 140, 140, 140, 280},
        {140, 140, 140, 140, 140, 140, 140, 240},
        {150, 150, 150, 150, 150, 260},
        {120, 120, 120, 120, 120, 220},
        {150, 150, 150, 150, 150, 280},
    }};
    return table.at(static_cast<size_t>(state));
}

int usedColumns(int row)
{
    return row < stateRows ? static_cast<int>(timings(static_cast<State>(row)).size()) : columns;
}

int gazeToward(QPointF direction)
{
    const double turns = std::atan2(direction.x(), -direction.y()) / (2 * std::numbers::pi);
    return (qRound(turns * gazes) + gazes) % gazes;
}

std::optional<Grid> gridOf(QSize image)
{
    const QSize full(cellWidth, cellHeight);
    for (const QSize cell : {full, full / 2, full * 2}) {
        for (const int rowCount : {stateRows, rows}) {
            if (image == QSize(cell.width() * columns, cell.height() * rowCount))
                return Grid{cell, rowCount};
        }
    }
    return std::nullopt;
}

} // namespace petyard::sheet

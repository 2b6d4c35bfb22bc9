#include "ui/workbench/Cutter.h"

#include "core/ClipNames.h"
#include "core/Text.h"
#include "petfile/SheetLayout.h"

namespace petyard {

void Cutter::begin(QSize grid)
{
    m_cut = {};
    if (grid.isEmpty())
        return emit changed();
    // A Codex sheet at another size has Codex's rows.
    const bool isStandard =
        grid.width() == sheet::columns && (grid.height() == sheet::stateRows || grid.height() == sheet::rows);
    m_cut.rows = isStandard ? namesOf<State>() : QStringList{clips::idle};
    setGrid(grid);
}

QStringList Cutter::usualNames()
{
    using namespace clips;
    return {idle, walk,    run,    sit, lie,  clips::sleep, jumping,   fall,    land,   climb,
            hang, carried, waving, eat, play, dance,        "working", waiting, review, failed};
}

void Cutter::setFps(int rate)
{
    m_cut.ms = qRound(1000.0 / std::clamp(rate, 1, 30));
    emit changed();
}

void Cutter::setFacesLeft(bool isLeft)
{
    m_cut.facesLeft = isLeft;
    emit changed();
}

void Cutter::nameRow(int row, const QString& name)
{
    if (row < 0 || row >= rows())
        return;
    m_cut.rows[row] = shortened(singleLine(name), 40);
    emit changed();
}

void Cutter::setGrid(QSize grid)
{
    constexpr QSize largest(64, 64);
    m_cut.count = grid.expandedTo({1, 1}).boundedTo(largest);
    // A row that goes keeps its name, in case it comes back.
    m_cut.rows.resize(largest.height());
    emit changed();
}

} // namespace petyard

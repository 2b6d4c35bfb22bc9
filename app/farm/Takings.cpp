#include "farm/Takings.h"

#include "farm/Stock.h"

namespace petyard::farm {

QList<TakingsLine> linesOf(const Stock& takings)
{
    const QList<std::pair<TakingsLine, QStringList>> headings{
        {{"stall", Text::tr("At the stall")}, {"stall", "animals sold", "salvage"}},
        {{"road", Text::tr("Down the road")}, {"market", "waystation", "outpost"}},
        {{"trade", Text::tr("Trade")}, {"traded"}},
        {{"requests", Text::tr("Requests")}, {"requests"}},
        {{"outings", Text::tr("Outings")}, {"outings"}},
        {{"prizes", Text::tr("Goals and prizes")}, {"goals", "fair"}},
        {{"wages", Text::tr("Wages")}, {"wages"}},
        {{"building", Text::tr("Animals and buildings")}, {"animals", "horses", "buildings"}}};
    Stock others = takings;
    others.remove("savings");
    QList<TakingsLine> lines;
    for (auto [line, reasons] : headings) {
        for (const QString& reason : std::as_const(reasons))
            line.coins += others.take(reason);
        lines.append(line);
    }
    lines.append({"other", Text::tr("Supplies and the rest"), std::accumulate(others.begin(), others.end(), 0)});
    lines.removeIf([](const TakingsLine& line) { return line.coins == 0; });
    return lines;
}

void closeBooks(Farm& farm)
{
    earn(farm, std::exchange(farm.owed, 0), "goals");
    farm.lastTakings = std::exchange(farm.takings, {});
    int came = 0;
    int went = 0;
    for (const TakingsLine& line : linesOf(farm.lastTakings))
        (line.coins > 0 ? came : went) += std::abs(line.coins);
    if (came + went > 0)
        farm.note("coin", Text::tr("The day's takings: %1 coins in, %2 out.").arg(came).arg(went));
}

} // namespace petyard::farm

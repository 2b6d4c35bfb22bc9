#include "core/Closeness.h"

#include "core/Text.h"

#include <algorithm>

namespace petyard {
namespace {

constexpr std::array laterLevels{60, 200, 500, 1000};
constexpr std::array pointsOf{1, 2, 2, 3, 3, 5, 2, 4};
constexpr int mostFromKindness = 40;
constexpr int mostFromPats = 10;
constexpr int mostFromCompany = 12;

} // namespace

int Bond::earn(Kindness what, QDate today)
{
    // Travelling west repeats a date, which is no new day. A date well ahead was a wrong clock's.
    if (!day.isValid() || today > day || today.daysTo(day) > 2)
        *this = {today};
    const int worth = pointsOf.at(static_cast<size_t>(what));
    if (what == Kindness::Company) {
        const int points = std::clamp(mostFromCompany - company, 0, worth);
        company += points;
        return points;
    }
    const int points =
        what == Kindness::Pat && pats >= mostFromPats ? 0 : std::clamp(mostFromKindness - kindness, 0, worth);
    kindness += points;
    pats += what == Kindness::Pat ? points : 0;
    return points;
}

bool Bond::isFull(QDate today) const
{
    return Bond(*this).earn(Kindness::Treat, today) == 0;
}

bool Bond::isFullOfPats(QDate today) const
{
    return Bond(*this).earn(Kindness::Pat, today) == 0;
}

int closenessLevel(int points)
{
    return 1 + static_cast<int>(std::ranges::upper_bound(laterLevels, points) - laterLevels.begin());
}

int nextLevelAt(int points)
{
    return points < laterLevels.back() ? *std::ranges::upper_bound(laterLevels, points) : 0;
}

QString habitOfLevel(int level)
{
    const QStringList habits{Text::tr("waves when your pointer comes near"), Text::tr("walks over to your pointer"),
                             Text::tr("jumps for joy, unasked"), Text::tr("celebrates each pat with a golden heart")};
    return habits.value(level - 2);
}

QString newsOfLevel(int level, const QString& name)
{
    const QStringList news{Text::tr("From now on, %1 waves when your pointer comes near."),
                           Text::tr("From now on, %1 walks over to your pointer."),
                           Text::tr("From now on, %1 jumps for joy, unasked."),
                           Text::tr("From now on, %1 celebrates each pat with a golden heart.")};
    return level >= 2 && level - 2 < news.size() ? news[level - 2].arg(name) : QString();
}

} // namespace petyard

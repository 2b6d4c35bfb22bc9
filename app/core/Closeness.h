#pragma once

#include <QDate>

namespace petyard {

enum class Kindness { Pat, Treat, Chat, Watering, Catch, Gift, Company, Favourite };

/// What a friend has earned on one day, against the daily caps.
struct Bond {
    QDate day;
    int kindness = 0; ///< All but company.
    int pats = 0;
    int company = 0;

    /// Counts it, and gives the points that it is worth under the caps. Company is ten minutes together.
    int earn(Kindness what, QDate today);

    /// Whether kindness can earn no more on that day.
    bool isFull(QDate today) const;
    bool isFullOfPats(QDate today) const;

    bool operator==(const Bond&) const = default;
};

/// From 1 to 5.
int closenessLevel(int points);
/// The points at which the next level starts; 0 at the last.
int nextLevelAt(int points);
/// What a friend begins to do at a level from 2 to 5, in a few words.
QString habitOfLevel(int level);
/// The same as news about a friend, in a whole sentence.
QString newsOfLevel(int level, const QString& name);

} // namespace petyard

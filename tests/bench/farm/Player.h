#pragma once

#include "farm/Order.h"

namespace petyard::testing {

struct Strategy {
    QString name;
    /// Orders, each given once it can be paid for, and before the next.
    QStringList wishes;
    bool growsCrops = false;
};

/// Plays the real rules by their commands, with four friends. It reads only what the window shows.
class Player {
public:
    Player(const farm::Rules& rules, quint32 seed, Strategy strategy);

    /// False if it is refused.
    bool give(const QString& line);
    /// Does every chore, sells where it pays, and ends the day.
    void playDay();
    /// Sells, shops and sets jobs, and does no chore itself.
    void skipDay();
    /// Follows the hints for a day: errands, a hen, and its care.
    void scrapeBy();
    void wishFor(const QStringList& wishes) { m_strategy.wishes = wishes; }

    int earned() const;
    /// Coins, and all that has gone into animals and buildings.
    int worth() const;

    farm::Farm farm;

private:
    int quotedTakings(const QString& line) const;
    void keepInStock(const QString& good, int wanted);
    void doChores();
    void tendCrops();
    void sellAtStall(double leastKeenness);
    void travel();
    void shop(int reserve);

    Strategy m_strategy;
};

} // namespace petyard::testing

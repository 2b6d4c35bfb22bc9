#pragma once

#include "farm/Farm.h"

// Goods, and the ledger. What enters or leaves the farm is booked; what only moves within it is not.
namespace petyard::farm {

/// A good with its size and grade, written `large-egg:gold`.
struct Item {
    const Good* good = nullptr; ///< Null if the key names none.
    bool large = false;
    Grade grade = Grade::Regular;

    static Item of(const Rules& rules, const QString& key);
    QString key() const;
    QString name() const;
    /// Where one regular piece fetches `price`.
    int worthAt(const Rules& rules, double price) const;
};

/// With sizes and grades counted together.
Stock byGood(const Stock& stock);
QString labelOf(const Rules& rules, const QString& key, int count);
QString labelOf(const Rules& rules, const Stock& stock);
int weightOf(const Rules& rules, const Stock& stock);
int storeRoom(const Farm& farm);
bool fitsInStore(const Farm& farm, const QString& key, int count = 1);

void add(Stock& stock, const QString& key, int count);
void add(Stock& stock, const Stock& more, int times = 1);
void book(Farm& farm, const QString& key, int count, const QString& reason);
/// Into the store from elsewhere on the farm. Refuses if it does not fit.
void putAway(Farm& farm, const QString& key, int count);
/// Out of the store, for elsewhere on the farm. Refuses if there is too little.
void takeOut(Farm& farm, const QString& key, int count);
/// The same from and to outside, with an entry in the ledger.
void gain(Farm& farm, const QString& key, int count, const QString& reason);
void useUp(Farm& farm, const QString& key, int count, const QString& reason);

/// Refuses if the purse has less.
void withdraw(Farm& farm, int coins);
void pay(Farm& farm, int coins, const QString& reason);
void earn(Farm& farm, int coins, const QString& reason);

/// Up to `count` of a good, the least worth first.
Stock humblestOf(const Rules& rules, const Stock& stock, const QString& good, int count);
void useUpHumblest(Farm& farm, const QString& good, int count, const QString& reason);

QString wishFor(const QString& key, int count);
/// The produce in the store that `wishes` name, as `egg`, `large-egg:gold` or `milk=3`; all of it if they are empty.
Stock chosenFromStore(const Farm& farm, const QStringList& wishes);

} // namespace petyard::farm

#pragma once

#include "farm/Views.h"

// Trade, as `--json` prints it and the window shows it.
namespace petyard::farm {

struct NeighbourView {
    VIEW(NeighbourView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(bool, computer)
    /// Of a computer-run one.
    FIELD(QStringList, wants)
    FIELD(QString, summary)
};

struct OfferView {
    VIEW(OfferView)
    FIELD(QString, id)
    FIELD(QString, name)
    /// Names, `you` or `anyone`.
    FIELD(QString, from)
    FIELD(QString, to)
    FIELD(petyard::farm::Stock, give)
    FIELD(petyard::farm::Stock, want)
    NULLABLE_FIELD(QString, horse)
    FIELD(int, rounds)
    FIELD(int, roundsDone)
    FIELD(QString, state)
    FIELD(bool, yours)
    FIELD(QString, summary)
    WINDOW_FIELD(QString, face)
    WINDOW_FIELD(QString, sheet)
    WINDOW_FIELD(bool, canAccept)
    WINDOW_FIELD(bool, canDecline)
    WINDOW_FIELD(bool, canWithdraw)
    WINDOW_FIELD(bool, canHaul)
};

struct DepotView {
    VIEW(DepotView)
    FIELD(bool, inMarket)
    FIELD(petyard::farm::Stock, goods)
    FIELD(QStringList, horses)
    /// Slips that the market has yet to answer.
    FIELD(int, outbox)
    FIELD(petyard::farm::Stock, owes)
    FIELD(QString, summary)
    WINDOW_FIELD(bool, canCollect)
};

struct CapView {
    VIEW(CapView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(int, allowed)
    FIELD(int, spent)
    FIELD(QString, summary)
};

struct StewardView {
    VIEW(StewardView)
    FIELD(QString, id)
    FIELD(QStringList, sells)
    FIELD(QString, horse)
    FIELD(int, hay)
    FIELD(int, feed)
    FIELD(int, meals)
    FIELD(QString, summary)
};

QList<NeighbourView> neighboursOf(const Farm& farm);
QList<OfferView> offersOf(const Farm& farm);
DepotView depotOf(const Farm& farm);
QList<CapView> capsOf(const Farm& farm);
StewardView stewardOf(const Farm& farm);

} // namespace petyard::farm

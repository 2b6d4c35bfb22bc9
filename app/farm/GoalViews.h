#pragma once

#include "farm/Goals.h"
#include "farm/Views.h"

// Goals, the village and the sums, as `--json` prints them and the window shows them.
namespace petyard::farm {

struct GoalView {
    VIEW(GoalView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(QString, summary)
    FIELD(bool, done)
    /// In coins.
    FIELD(int, reward)
    FIELD(int, have)
    FIELD(int, needs)
};

struct RequestView {
    VIEW(RequestView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(QString, good)
    FIELD(int, count)
    FIELD(int, reward)
    FIELD(QString, stop)
    FIELD(int, dueDay)
    FIELD(QString, dueTime)
    /// The store has enough.
    FIELD(bool, ready)
    FIELD(QString, summary)
};

struct CandidateView {
    VIEW(CandidateView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(int, score)
    FIELD(QString, summary)
    WINDOW_FIELD(QString, sheet)
    WINDOW_FIELD(QString, good)
};

struct FairView {
    VIEW(FairView)
    /// It takes an entry now.
    FIELD(bool, open)
    FIELD(QString, summary)
    /// The best few.
    FIELD(QList<petyard::farm::CandidateView>, candidates)
    FIELD(QList<petyard::farm::RowView>, prizes)
};

struct FindView {
    VIEW(FindView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(bool, done)
    /// 1 for regular, up to 4 for iridium.
    FIELD(int, stars)
    FIELD(QString, summary)
};

struct FigureView {
    VIEW(FigureView)
    FIELD(QString, id)
    FIELD(QString, name)
    FIELD(int, count)
    FIELD(QString, summary)
    WINDOW_FIELD(QString, icon)
};

struct TallyView {
    VIEW(TallyView)
    FIELD(int, day)
    FIELD(int, total)
    FIELD(QString, summary)
    FIELD(QList<petyard::farm::FigureView>, lines)
};

GoalView viewOf(const Progress& progress);
QList<GoalView> goalViewsOf(const Farm& farm);
QList<RequestView> boardOf(const Farm& farm);
FairView fairOf(const Farm& farm);
QList<FindView> collectionOf(const Farm& farm);
TallyView tallyOf(const Farm& farm);
QList<FigureView> chainOf(const Farm& farm);

} // namespace petyard::farm

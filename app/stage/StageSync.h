#pragma once

#include "agents/Bulletin.h"
#include "home/Home.h"
#include "sprites/LookCache.h"
#include "stage/DayKeeper.h"
#include "stage/YardTurns.h"

namespace petyard {

/// Keeps the Stage in step with the Home: who is on, in which sheet and temper and on what duty, with what manners and
/// in what weather, and what closeness their company earns. A friend keeps its old sheet until the new one has decoded,
/// and only the sheet wanted now is ever put on.
class StageSync : public QObject {
    Q_OBJECT

public:
    /// Where friends cannot go on the desktop, those who would be there wait in the yard.
    StageSync(Home& home, Stage& stage, LookCache& looks, bool hasDesktop = true);

    DayKeeper& day() { return m_day; }

    /// Saves where everyone stands. Nothing is written while they merely walk about.
    void rememberSpots();

    /// Brings a friend out of doors if need be, and calls back once it is on, or is known not to come.
    void whenOn(const QString& friendId, const std::function<void()>& then);

private:
    void applyManners();
    bool savesBattery() const;
    void bringOut(const QString& friendId);
    void takeTurns();
    bool isFreeToGoIn(const QString& friendId) const;
    void countCompany();
    void dressEveryone();
    /// Gives whether a dismissed friend is still on, saying goodbye.
    bool seeOff(const Friend& pal);
    /// Gives false while its sheet is being decoded.
    bool dress(Friend pal);
    void assignDuties();
    Duty dutyOf(const Friend& pal, const Bulletin& bulletin) const;
    void ageRuns();

    Home& m_home;
    Stage& m_stage;
    LookCache& m_looks;
    bool m_hasDesktop;
    DayKeeper m_day{m_home, m_stage};
    bool m_savesBattery = false;
    YardTurns m_turns;
    YardTurns::IsFree m_isFree = std::bind_front(&StageSync::isFreeToGoIn, this);
    QMultiHash<QString, std::function<void()>> m_awaited;
    QHash<QString, int> m_minutesTogether;
};

} // namespace petyard

#pragma once

#include "home/Home.h"
#include "stage/Stage.h"

namespace petyard {

/// Keeps the Stage in step with the Home: who is on, in which sheet and on what duty, with what manners and in what
/// weather, and what closeness they earn there. A friend keeps its old sheet until the new one has decoded, and only
/// the sheet wanted now is ever put on.
class StageSync : public QObject {
    Q_OBJECT

public:
    /// Where friends cannot go on the desktop, those who would be there wait in the yard.
    StageSync(Home& home, Stage& stage, SheetCache& sheets, bool hasDesktop = true);

    /// Saves where everyone stands. Nothing is written while they merely walk about.
    void rememberSpots();

private:
    void countCompany();
    void report(const Status& saved);
    void dressEveryone();
    void dress(Friend pal);
    void assignDuties();
    void ageRuns();

    Home& m_home;
    Stage& m_stage;
    SheetCache& m_sheets;
    bool m_hasDesktop;
    QHash<QString, int> m_minutesTogether;
};

} // namespace petyard

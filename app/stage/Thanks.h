#pragma once

#include "home/Home.h"
#include "stage/Stage.h"

namespace petyard {

/// Has friends show what the user's acts have earned: the closeness gained, a day's that is full, and a wish granted.
class Thanks : public QObject {
    Q_OBJECT

public:
    Thanks(Home& home, Stage& stage);

private:
    void showGains();
    void thankForWishes();

    Home& m_home;
    Stage& m_stage;
    QHash<QString, Bond> m_bonds;
    QSet<int> m_openWishes;
};

} // namespace petyard

#pragma once

#include "overlay/Overlay.h"
#include "stage/Stage.h"

#include <map>

namespace petyard {

/// The desktop as a view of the Stage: shows the actors who are out there, through whichever overlay it is given.
class Desktop : public QObject {
    Q_OBJECT

public:
    Desktop(Stage& stage, Overlay& overlay);
    ~Desktop() override;

private:
    void showCast();

    Stage& m_stage;
    Overlay& m_overlay;
    std::map<QString, std::unique_ptr<QObject>> m_shown;
};

} // namespace petyard

#pragma once

#include "home/yard/GardenCommands.h"
#include "stage/Pastimes.h"
#include "ui/yard/YardList.h"

namespace petyard {

/// The flower bed.
class Garden : public petyard::YardList {
    Q_OBJECT
    QML_ANONYMOUS
    /// `plot`, `spot`, `picture`, `name`, `status`, `wet`, `blooming`. An empty plot has no picture.
    Q_PROPERTY(petyard::Rows* plots READ plots CONSTANT)
    /// What can be sown in this season: `kind`, `picture`, `name`, `status`.
    Q_PROPERTY(petyard::Rows* seeds READ seeds CONSTANT)

public:
    Garden(const Context& context, Stage& stage, Pastimes& pastimes);

    Rows* plots() { return &m_plots; }
    Rows* seeds() { return &m_seeds; }

    Q_INVOKABLE void sow(int plot, const QString& kind) { attempt(Sow{plot, kind}); }
    Q_INVOKABLE void digUp(int plot) { attempt(DigUp{plot}); }
    /// The friend may be none, here and in `water`.
    Q_INVOKABLE void pick(int plot, const QString& friendId) { attempt(Pick{plot, friendId}); }
    Q_INVOKABLE void water(const QString& friendId) { m_pastimes.water(friendId); }

private:
    void refresh();
    QString statusOf(const Plant& plant, const Species& flower, Growth growth) const;

    Stage& m_stage;
    Pastimes& m_pastimes;
    Rows m_plots{{"plot", "spot", "picture", "name", "status", "wet", "blooming"}};
    Rows m_seeds{{"kind", "picture", "name", "status"}};
};

} // namespace petyard

#pragma once

#include "stage/Pastimes.h"
#include "ui/yard/Rows.h"

namespace petyard {

/// The flower bed.
class Garden : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    /// `plot`, `spot`, `picture`, `name`, `status`, `wet`, `blooming`. An empty plot has no picture.
    Q_PROPERTY(petyard::Rows* plots READ plots CONSTANT)
    /// What can be sown in this season: `kind`, `picture`, `name`, `status`.
    Q_PROPERTY(petyard::Rows* seeds READ seeds CONSTANT)

public:
    Garden(Home& home, Stage& stage, Pastimes& pastimes);

    Rows* plots() { return &m_plots; }
    Rows* seeds() { return &m_seeds; }

    Q_INVOKABLE void sow(int plot, const QString& kind) { succeeded(yard::sow(m_home, plot, kind)); }
    Q_INVOKABLE void digUp(int plot) { succeeded(yard::digUp(m_home, plot)); }
    /// The friend may be none, here and in `water`.
    Q_INVOKABLE void pick(int plot, const QString& friendId);
    /// The friend walks to the bed first.
    Q_INVOKABLE void water(const QString& friendId);

signals:
    void failed(const QString& message);

private:
    void refresh();
    void succeeded(const Status& s)
    {
        if (!s)
            emit failed(s.error().message);
    }
    QString statusOf(const Plant& plant, const Species& flower, Growth growth) const;

    Home& m_home;
    Stage& m_stage;
    Pastimes& m_pastimes;
    Rows m_plots{{"plot", "spot", "picture", "name", "status", "wet", "blooming"}};
    Rows m_seeds{{"kind", "picture", "name", "status"}};
};

} // namespace petyard

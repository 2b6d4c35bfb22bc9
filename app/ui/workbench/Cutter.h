#pragma once

#include "petfile/Conversion.h"

#include <QObject>

#include <QtQml/qqmlregistration.h>

namespace petyard {

/// How the user cuts a sheet of no known grid.
class Cutter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workbench owns it")
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(int columns READ columns WRITE setColumns NOTIFY changed)
    Q_PROPERTY(int rows READ rows WRITE setRows NOTIFY changed)
    Q_PROPERTY(int fps READ fps WRITE setFps NOTIFY changed)
    Q_PROPERTY(bool facesLeft READ facesLeft WRITE setFacesLeft NOTIFY changed)
    /// What each row shows; empty for one that is left out.
    Q_PROPERTY(QList<QString> names READ names NOTIFY changed)
    Q_PROPERTY(QList<QString> usualNames READ usualNames CONSTANT)

public:
    const Cut& cut() const { return m_cut; }
    /// With an empty grid, it stops.
    void begin(QSize grid);

    bool active() const { return !m_cut.count.isEmpty(); }
    int columns() const { return std::max(m_cut.count.width(), 0); }
    int rows() const { return std::max(m_cut.count.height(), 0); }
    int fps() const { return qRound(1000.0 / m_cut.ms); }
    bool facesLeft() const { return m_cut.facesLeft; }
    QStringList names() const { return m_cut.rows.mid(0, rows()); }
    static QStringList usualNames();

    void setColumns(int count) { setGrid({count, rows()}); }
    void setRows(int count) { setGrid({columns(), count}); }
    void setFps(int rate);
    void setFacesLeft(bool isLeft);
    Q_INVOKABLE void nameRow(int row, const QString& name);

signals:
    void changed();

private:
    void setGrid(QSize grid);

    Cut m_cut;
};

} // namespace petyard

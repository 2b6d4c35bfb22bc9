#pragma once

#include "ui/workbench/Workbench.h"

#include <QElapsedTimer>

namespace petyard {

/// Plays the nine states of the workbench's sheet side by side, at the format's exact timings and so not on the
/// Stage's grid. One row is the chosen one; a gaze row holds still.
class Playback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::Workbench* bench MEMBER m_bench WRITE setBench NOTIFY wishChanged)
    Q_PROPERTY(bool playing MEMBER m_playing NOTIFY wishChanged)
    /// False while the window cannot be seen, so that nothing wakes.
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY wishChanged)
    Q_PROPERTY(int row READ row NOTIFY moved)
    /// The index of the cell that the chosen row shows, which for an empty row is one of idle's.
    Q_PROPERTY(int cell READ cell NOTIFY moved)
    /// The same for each state, as a list.
    Q_PROPERTY(QVariant stateCells READ stateCells NOTIFY moved)
    /// From 0 to 15, or -1 while a state is chosen.
    Q_PROPERTY(int gaze READ gaze NOTIFY moved)
    Q_PROPERTY(QString caption READ caption NOTIFY moved)

public:
    Playback();

    void setBench(Workbench* bench);

    int row() const { return m_row; }
    int cell() const;
    QVariant stateCells() const;
    int gaze() const { return m_row < sheet::stateRows ? -1 : cell() - sheet::stateRows * sheet::columns; }
    QString caption() const;

    Q_INVOKABLE static QString nameOfRow(int row);
    /// From its first frame.
    Q_INVOKABLE void play(int row);
    /// Pauses on any cell, also one that is empty or spare.
    Q_INVOKABLE void hold(int row, int column);
    /// Pauses on the next or the previous frame or gaze.
    Q_INVOKABLE void step(int direction);

signals:
    void wishChanged();
    void moved();

private:
    Animation::Moment momentOf(int row) const;
    void advance();

    QPointer<Workbench> m_bench;
    bool m_playing = true;
    bool m_shown = true;
    int m_row = 0;
    std::optional<Cell> m_held;
    Millis m_time = 0;
    QElapsedTimer m_sinceAdvance;
    QTimer m_timer;
};

} // namespace petyard

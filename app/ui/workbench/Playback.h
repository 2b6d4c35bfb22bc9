#pragma once

#include "ui/workbench/Placement.h"
#include "ui/workbench/Workbench.h"

#include <QElapsedTimer>

namespace petyard {

/// Plays the nine states of the workbench's sheet side by side, at the format's exact timings and so not on the
/// Stage's grid. One row or one extra clip is the chosen one; a gaze row holds still.
class Playback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::Workbench* bench MEMBER m_bench WRITE setBench NOTIFY wishChanged)
    Q_PROPERTY(bool playing MEMBER m_playing NOTIFY wishChanged)
    /// False while the window cannot be seen, so that nothing wakes.
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY wishChanged)
    /// `floor`, `wall` or `ceiling`, or empty for the one that each clip is meant for.
    Q_PROPERTY(QString surface MEMBER m_surface NOTIFY wishChanged)
    /// The chosen extra clip, or empty. With one, `row`, `cell` and `gaze` are -1.
    Q_PROPERTY(QString clip READ clipName NOTIFY moved)
    Q_PROPERTY(int row READ row NOTIFY moved)
    /// The index of the cell that the chosen row shows, which for an empty row is one of idle's.
    Q_PROPERTY(int cell READ cell NOTIFY moved)
    /// The same for each state.
    Q_PROPERTY(QList<int> stateCells READ stateCells NOTIFY moved)
    /// From 0 to 15, or -1 while a state is chosen.
    Q_PROPERTY(int gaze READ gaze NOTIFY moved)
    Q_PROPERTY(QString caption READ caption NOTIFY moved)
    /// The image of the extra clip's frame, or else the whole sheet.
    Q_PROPERTY(QVariant picture READ picture NOTIFY moved)
    /// In the pixels of a 192×208 cell, as are the points and the box below.
    Q_PROPERTY(QSizeF frameSize READ frameSize NOTIFY moved)
    /// That of the extra clip's frame, or else a point of idle's ground line.
    Q_PROPERTY(QPointF anchor READ anchor NOTIFY moved)
    Q_PROPERTY(bool hasOwnAnchor READ hasOwnAnchor NOTIFY moved)
    Q_PROPERTY(QPointF hand READ hand NOTIFY moved)
    /// The two points in the action sheet's pixels, as the manifest has them. The hand's is empty if there is none.
    Q_PROPERTY(QString anchorCaption READ anchorCaption NOTIFY moved)
    Q_PROPERTY(QString handCaption READ handCaption NOTIFY moved)
    /// These three are the `Placement`'s.
    Q_PROPERTY(int edges READ edges NOTIFY moved)
    Q_PROPERTY(QPointF contact READ contact NOTIFY moved)
    Q_PROPERTY(QRectF reach READ reach NOTIFY moved)
    /// How far a friend would have gone along the surface since the clip's start.
    Q_PROPERTY(QPointF travelled READ travelled NOTIFY moved)

public:
    Playback();

    void setBench(Workbench* bench);

    QString clipName() const { return clip() != nullptr ? m_clip : QString(); }
    int row() const { return clip() != nullptr ? -1 : m_row; }
    int cell() const;
    QList<int> stateCells() const;
    int gaze() const { return m_row < sheet::stateRows ? -1 : cell() - sheet::stateRows * sheet::columns; }
    QString caption() const;
    QVariant picture() const;
    QSizeF frameSize() const { return frame().size; }
    QPointF anchor() const { return frame().anchor; }
    bool hasOwnAnchor() const { return clip() != nullptr && clip()->hasOwnAnchor; }
    QPointF hand() const { return frame().hand.value_or(QPointF()); }
    QString anchorCaption() const;
    QString handCaption() const;
    int edges() const { return static_cast<int>(placement().edges().toInt()); }
    QPointF contact() const { return placement().contactOf(frame()); }
    QRectF reach() const { return placement().reach(); }
    QPointF travelled() const { return placement().velocity() * static_cast<double>(m_time) / 1000; }

    Q_INVOKABLE static QString nameOfRow(int row);
    /// From its first frame.
    Q_INVOKABLE void play(int row);
    Q_INVOKABLE void playClip(const QString& name);
    /// Pauses on any cell, also one that is empty or spare.
    Q_INVOKABLE void hold(int row, int column);
    /// Pauses on the next or the previous frame or gaze.
    Q_INVOKABLE void step(int direction);

signals:
    void wishChanged();
    void moved();

private:
    /// Null unless one is chosen, and the sheet on show has it.
    const Clip* clip() const;
    Clip::Moment momentOf(const Clip& chosen) const;
    Frame frame() const;
    Placement placement() const;
    QString inSheetPixels(QPointF point) const;
    void start(int row, const QString& name);
    Animation::Moment momentOf(int row) const;
    void advance();

    QPointer<Workbench> m_bench;
    bool m_playing = true;
    bool m_shown = true;
    int m_row = 0;
    QString m_clip;
    QString m_surface;
    std::optional<Cell> m_held;
    Millis m_time = 0;
    QElapsedTimer m_sinceAdvance;
    QTimer m_timer;
};

} // namespace petyard

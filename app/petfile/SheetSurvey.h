#pragma once

#include "core/Clock.h"
#include "petfile/SheetLayout.h"

#include <QList>
#include <QRectF>

namespace petyard {

/// A state's drawn frames with their timings.
class Animation {
public:
    struct Frame {
        Cell cell;
        int duration = 0;
    };
    struct Moment {
        Cell cell;
        Millis remaining = 0;
    };

    void append(Frame frame);
    const QList<Frame>& frames() const { return m_frames; }
    Millis duration() const { return m_duration; }
    /// What shows `time` after the start, looping. The animation must have a frame.
    Moment at(Millis time) const;

private:
    QList<Frame> m_frames;
    Millis m_duration = 0;
};

/// Where a sheet has art, in the pixels of a 192×208 cell whatever the sheet's size.
class SheetSurvey {
public:
    using Bounds = std::array<QRectF, sheet::cells>;

    SheetSurvey() = default;
    explicit SheetSurvey(const Bounds& bounds);

    bool isBlank() const { return animation(State::Idle).frames().isEmpty(); }
    bool isDrawn(Cell cell) const { return !bounds(cell).isEmpty(); }
    QRectF bounds(Cell cell) const { return m_bounds.at(sheet::indexOf(cell)); }

    /// The drawn frames of a state, else those of idle, so that a friend never blinks out.
    const Animation& animation(State state) const { return m_animations.at(static_cast<size_t>(state)); }

    /// The box around the idle loop.
    QRectF body() const { return m_body; }
    /// The point of a cell that stands on the ground.
    QPointF feet(Cell cell) const { return {m_body.center().x(), m_groundLines.at(cell.row)}; }
    /// Where a prop is held: below the middle of any figure, and rising and falling with each frame.
    QPointF torso(Cell cell) const
    {
        return {m_body.center().x(), bounds(cell).bottom() - 0.3 * std::min(bounds(cell).height(), m_body.height())};
    }
    /// Where the pointer is looked at from.
    QPointF eyes() const { return {m_body.center().x(), m_body.top() + m_body.height() / 3}; }

private:
    QRectF boundsOf(const Animation& animation) const;

    Bounds m_bounds;
    std::array<Animation, sheet::stateRows> m_animations;
    QRectF m_body;
    std::array<double, sheet::rows> m_groundLines{};
};

} // namespace petyard

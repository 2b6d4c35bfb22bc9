#include "petfile/SheetSurvey.h"

#include <algorithm>

namespace petyard {

void Animation::append(Frame frame)
{
    m_frames.append(frame);
    m_duration += frame.duration;
}

Animation::Moment Animation::at(Millis time) const
{
    Millis left = std::max<Millis>(time, 0) % m_duration;
    auto frame = m_frames.begin();
    for (; left >= frame->duration; ++frame)
        left -= frame->duration;
    return {frame->cell, frame->duration - left};
}

SheetSurvey::SheetSurvey(const Bounds& bounds) : m_bounds(bounds)
{
    for (int row = 0; row < sheet::stateRows; ++row) {
        int column = 0;
        for (const int duration : sheet::timings(static_cast<State>(row))) {
            const Cell cell{row, column++};
            if (isDrawn(cell))
                m_animations.at(row).append({cell, duration});
        }
    }
    const auto isEmpty = [](const Animation& candidate) { return candidate.frames().isEmpty(); };
    const auto* const firstDrawn = std::find_if_not(m_animations.cbegin(), m_animations.cend(), isEmpty);
    if (firstDrawn == m_animations.cend())
        return;
    std::replace_if(m_animations.begin(), m_animations.end(), isEmpty, Animation(*firstDrawn));
    m_body = boundsOf(animation(State::Idle));
    // Many pets walk at another height in the cell than they rest at. Only a jump is meant to leave the ground.
    for (int row = 0; row < sheet::rows; ++row) {
        const bool hasOwnGround = row < sheet::stateRows && static_cast<State>(row) != State::Jumping;
        m_groundLines.at(row) = (hasOwnGround ? boundsOf(m_animations.at(row)) : m_body).bottom();
    }
}

QRectF SheetSurvey::boundsOf(const Animation& animation) const
{
    QRectF box;
    for (const Animation::Frame& frame : animation.frames())
        box |= bounds(frame.cell);
    return box;
}

} // namespace petyard

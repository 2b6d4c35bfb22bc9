#include "stage/Touch.h"

namespace petyard {
namespace {

/// Less is the tremor of a hand that aims.
constexpr double shortestStroke = 12;
constexpr Millis slowestStrokeMs = 1000;
constexpr int turnsOfAStroke = 3;

constexpr Millis patienceMs = 5000;
constexpr int pokesTooMany = 4;

} // namespace

bool Touch::isStroke(double x, Millis now)
{
    if (now - m_turnedAt > slowestStrokeMs) {
        m_farthest = x;
        m_direction = m_turns = 0;
        m_turnedAt = now;
    }
    const double moved = x - m_farthest;
    if (moved * m_direction > 0)
        m_farthest = x;
    if (moved * m_direction > 0 || std::abs(moved) < shortestStroke)
        return false;
    m_farthest = x;
    m_direction = moved > 0 ? 1 : -1;
    m_turnedAt = now;
    return ++m_turns >= turnsOfAStroke;
}

bool Touch::isPestering(Millis now)
{
    m_pokes.removeIf([now](Millis at) { return now - at > patienceMs; });
    m_pokes.append(now);
    return m_pokes.size() >= pokesTooMany;
}

} // namespace petyard

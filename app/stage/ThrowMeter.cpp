#include "stage/ThrowMeter.h"

#include "stage/Ground.h"

namespace petyard {
namespace {

constexpr Millis swingMs = 100;
/// A shorter one is a jump of the pointer, and has no speed.
constexpr Millis shortestSwingMs = 20;
constexpr double slowestThrow = 250;
constexpr double fastestThrow = 2600;

} // namespace

void ThrowMeter::note(QPointF position, Millis now)
{
    std::erase_if(m_samples, [now](const Sample& sample) { return sample.at == now || now - sample.at > swingMs; });
    m_samples.push_back({position, now});
}

QPointF ThrowMeter::drift(Millis now) const
{
    const auto first =
        std::ranges::find_if(m_samples, [now](const Sample& sample) { return now - sample.at <= swingMs; });
    if (first == m_samples.end() || m_samples.back().at - first->at < shortestSwingMs)
        return {};
    return (m_samples.back().position - first->position) * 1000 / static_cast<double>(now - first->at);
}

QPointF ThrowMeter::velocity(Millis now) const
{
    const double speed = distanceBetween(drift(now), {});
    return speed < slowestThrow ? QPointF() : drift(now) * std::min(1.0, fastestThrow / speed);
}

} // namespace petyard

#include "sound/Decorum.h"

namespace petyard {
namespace {

/// Friends may make this many sounds in a row, and earn one back in `soundCostMs`.
constexpr int soundsInARow = 6;
constexpr Millis soundCostMs = 3000;

} // namespace

double Decorum::admit(const QString& kind, Millis gap, Cause cause, Millis now)
{
    const Millis debt = cause != Cause::User ? std::max<Millis>(m_spentUntil - now, 0) : 0;
    if (now < m_quietUntil.value(kind) || debt > (soundsInARow - 1) * soundCostMs)
        return 0;
    m_quietUntil[kind] = now + gap;
    if (cause != Cause::User)
        m_spentUntil = now + debt + (cause == Cause::Trifle ? soundCostMs / 3 : soundCostMs);
    return 1 - 0.6 * static_cast<double>(debt) / (soundsInARow * soundCostMs);
}

} // namespace petyard

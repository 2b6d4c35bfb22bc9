#include "agents/Runs.h"

namespace petyard {

Runs::Runs(const Clock& clock) : m_clock(clock) {}

} // namespace petyard

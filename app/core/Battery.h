#pragma once

#include <QString>

namespace petyard {

/// Whether the computer has a battery and is running on it. False where the system does not tell.
bool isOnBattery(const QString& supplies = "/sys/class/power_supply");

} // namespace petyard

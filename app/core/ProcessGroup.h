#pragma once

#include <QProcess>

namespace petyard {

/// Before it is started: whatever it starts in turn can then be ended with it.
void giveOwnGroup(QProcess& process);
/// Does nothing to one that is not running.
void killGroup(QProcess& process);

} // namespace petyard

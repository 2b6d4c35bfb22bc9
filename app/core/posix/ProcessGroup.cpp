#include "core/ProcessGroup.h"

#include <csignal>
#include <unistd.h>

namespace petyard {

void giveOwnGroup(QProcess& process)
{
    process.setChildProcessModifier([] { ::setsid(); });
}

void killGroup(QProcess& process)
{
    if (const auto pid = static_cast<pid_t>(process.processId()); pid > 0) {
        ::kill(-pid, SIGKILL);
        process.kill();
        process.waitForFinished();
    }
}

} // namespace petyard

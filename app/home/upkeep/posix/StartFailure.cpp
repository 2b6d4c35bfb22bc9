#include "home/upkeep/StartFailure.h"

#include <QCoreApplication>
#include <QProcess>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace petyard {

void showStartFailure(const Error& cause)
{
#ifdef Q_OS_UNIX
    // A session that was started on the console hands that terminal down to its menus.
    if (::isatty(STDERR_FILENO) != 0 && qEnvironmentVariable("TERM") != "linux")
        return;
#endif
    QProcess dialog;
    dialog.setProgram(QCoreApplication::applicationDirPath() + "/petyard-shell");
    dialog.setArguments({tellFlag, cause.message});
    dialog.setStandardOutputFile(QProcess::nullDevice());
    dialog.setStandardErrorFile(QProcess::nullDevice());
    dialog.startDetached();
}

} // namespace petyard

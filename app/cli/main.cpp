#include "cli/CommandLine.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    // Qt is shown no arguments, since it would take some of those that `run` has to pass on.
    int programOnly = 1;
    const QCoreApplication application(programOnly, argv);
    return petyard::runCommandLine(QByteArrayList(argv, argv + argc));
}

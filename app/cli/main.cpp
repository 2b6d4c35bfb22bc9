#include "cli/CommandLine.h"
#include "core/Language.h"
#include "petfile/Writing.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    petyard::surviveFileSizeLimit();
    QByteArrayList arguments(argv, argv + argc);
    if (arguments.size() > 2 && arguments[1] == "--data") {
        qputenv("PETYARD_DATA", arguments[2]);
        arguments.remove(1, 2);
    }
    const bool isHook = arguments.value(1) == "hook";
    // A hook says nothing, and newer Qt warns on starting in a locale that is not UTF-8.
    if (isHook)
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    // Qt is shown no arguments, since it would take some of those that `run` has to pass on.
    int programOnly = 1;
    const QCoreApplication application(programOnly, argv);
    // A hook shows no text, and an agent waits for it.
    if (!isHook)
        petyard::installTranslators();
    return petyard::runCommandLine(arguments);
}

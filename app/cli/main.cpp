#include "cli/CommandLine.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return petyard::runCommandLine(QCoreApplication::arguments());
}

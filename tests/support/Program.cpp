#include "support/Program.h"

#include <QTest>

namespace petyard::testing {

Outcome runProgram(const QString& program, const QStringList& arguments, const QString& workingFolder)
{
    QProcess process;
    process.setWorkingDirectory(workingFolder);
    process.start(program, arguments);
    const bool ended = QTest::qWaitFor([&process] { return process.state() == QProcess::NotRunning; }, 60'000);
    const bool exited = ended && process.error() == QProcess::UnknownError;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Background::Background(const QString& program, const QStringList& arguments)
{
    start(program, arguments);
    if (!waitForStarted())
        qFatal("Cannot start %s", qPrintable(program));
}

Background::~Background()
{
    kill();
    waitForFinished();
}

} // namespace petyard::testing

#include "core/Tools.h"

#include <QProcess>

namespace petyard {

std::optional<QString> outputOf(const QString& program, const QStringList& arguments, int timeoutMs)
{
    QProcess process;
    process.start(program, arguments, QIODevice::ReadOnly);
    if (process.waitForFinished(timeoutMs) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return QString::fromUtf8(process.readAllStandardOutput());
    process.kill();
    process.waitForFinished();
    return std::nullopt;
}

} // namespace petyard

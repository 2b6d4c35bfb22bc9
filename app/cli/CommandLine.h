#pragma once

#include <QByteArrayList>

namespace petyard {

/// Runs `petyard` with these arguments, the program's name first, and gives its exit code.
int runCommandLine(const QByteArrayList& rawArguments);

} // namespace petyard

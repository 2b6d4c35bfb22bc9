#pragma once

#include <QStringList>

namespace petyard {

/// Runs `petyard` with these arguments, the program's name first, and gives its exit code.
int runCommandLine(const QStringList& arguments);

} // namespace petyard

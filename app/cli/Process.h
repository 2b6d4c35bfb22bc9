#pragma once

#include <QStringList>

namespace petyard {

/// Becomes that program, with this process's id. It returns only on failure, with the cause.
QString replaceProcess(const QString& program, const QStringList& arguments);

bool inputIsTerminal();

} // namespace petyard

#pragma once

#include <QStringList>

#include <optional>

namespace petyard {

/// What another program prints, or nothing if it is missing, fails, or takes longer than that. It blocks meanwhile.
std::optional<QString> outputOf(const QString& program, const QStringList& arguments, int timeoutMs);

} // namespace petyard

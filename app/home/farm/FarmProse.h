#pragma once

#include <QJsonValue>

namespace petyard {

/// The answer to a `farm` command, for a person.
QString farmProse(const QJsonValue& value);

} // namespace petyard

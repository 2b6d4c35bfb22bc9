#pragma once

#include <QJsonValue>

namespace petyard {

QString asJson(const QJsonValue& value);

/// A command's result for a person to read. Errors are no part of it: they go to stderr.
QString asProse(const QString& verb, const QJsonValue& value);

} // namespace petyard

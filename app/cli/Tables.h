#pragma once

#include <QJsonObject>
#include <QStringList>

namespace petyard {

/// One line that cannot steer a terminal.
QString wordOf(const QJsonValue& value);
QString tableOf(const QList<QStringList>& rows);
QString fieldsOf(const QJsonObject& object);

} // namespace petyard

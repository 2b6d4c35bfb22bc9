#pragma once

#include <QJsonObject>
#include <QStringList>

namespace petyard {

/// One line that cannot steer a terminal.
QString wordOf(const QJsonValue& value);
QString tableOf(const QList<QStringList>& rows);
/// A usage and what it does, on two lines if the usage is long.
QString helpRow(const QString& usage, const QString& summary);
QString fieldsOf(const QJsonObject& object);

} // namespace petyard

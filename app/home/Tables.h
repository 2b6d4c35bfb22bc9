#pragma once

#include <QJsonObject>
#include <QStringList>

#include <functional>

namespace petyard {

/// One line that cannot steer a terminal.
QString wordOf(const QJsonValue& value);
QString tableOf(const QList<QStringList>& rows);
/// A usage and what it does, on two lines if the usage is long.
QString helpRow(const QString& usage, const QString& summary);
QString fieldsOf(const QJsonObject& object);
QString fieldsOfValue(const QJsonValue& value);
/// Prints a list, with those keys of each entry as its columns.
std::function<QString(const QJsonValue&)> listing(const QStringList& keys);
/// Prints `sentence`, with the answer's value of that key for its %1.
std::function<QString(const QJsonValue&)> saying(const QString& sentence, const QString& key);

} // namespace petyard

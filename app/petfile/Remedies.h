#pragma once

#include <QMap>
#include <QString>

namespace petyard {

/// Every finding code, with what to do about it. It is empty where the finding's own message says that.
const QMap<QString, QString>& remedies();

} // namespace petyard

#pragma once

#include <QByteArrayList>
#include <QJsonObject>

namespace petyard {

/// `petyard run`: runs a command on this process's own streams, tells the app if there is one, and gives the exit code
/// that a shell would. `options` go to `status`.
int runWatched(QByteArrayList command, QJsonObject options);

} // namespace petyard

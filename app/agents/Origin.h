#pragma once

#include "agents/Processes.h"

#include <QJsonObject>

namespace petyard {

/// Where a session runs: enough to find its window again, and to tell when it has gone.
struct Origin {
    QString folder;
    QList<ProcessId> ancestry; ///< From the agent up to its terminal or editor, and beyond.
    quint32 window = 0;        ///< As some terminals name it in `WINDOWID`.
    QString tmuxSocket;
    QString tmuxPane;

    /// That of the calling process.
    static Origin here();
    static Origin fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
};

} // namespace petyard

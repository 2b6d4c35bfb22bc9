#pragma once

#include "core/Folders.h"
#include "ipc/Messages.h"

#include <QLocalServer>
#include <QTemporaryDir>

#include <optional>

namespace petyard {

/// Answers requests on the data folder's user-only socket. Only the holder of the folder's lock may listen.
class Server : public QObject {
    Q_OBJECT

public:
    Server(const Folders& folders, RequestHandler handler);
    /// Delivers the answers that are on their way, and tells every client that no more will come.
    ~Server() override;

    Status listen();
    /// Begins no more requests. Those that are under way can still be answered.
    void close();

private:
    void accept();
    void read(QLocalSocket* client);

    QString m_path;
    RequestHandler m_handler;
    std::optional<QTemporaryDir> m_shortFolder;
    QLocalServer m_server{this};
};

} // namespace petyard

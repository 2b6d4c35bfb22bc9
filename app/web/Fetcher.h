#pragma once

#include "petfile/Zip.h"

#include <QNetworkAccessManager>
#include <QUrl>

namespace petyard {

/// Downloads, one after another, and waits for each. It is for a worker, and lives on one thread.
class Fetcher {
public:
    /// The most bytes that a file may have, by how it begins.
    using Limit = std::function<qint64(const QByteArray& start)>;

    explicit Fetcher(zip::Cancelled cancelled = {}) : m_cancelled(std::move(cancelled)) {}

    /// Gives the address that it came from in the end. After a failure `into` may hold a part.
    Checked<QUrl> download(const QUrl& address, QIODevice& into, const Limit& limit);
    Checked<QByteArray> read(const QUrl& address, qint64 maxBytes);

    std::function<void(qint64 bytes, qint64 expected)> progress;
    std::chrono::milliseconds longestSilence = std::chrono::seconds(20);

private:
    /// Gives where it is sent on to, or nothing.
    Checked<QUrl> request(const QUrl& address, QIODevice& into, const Limit& limit);

    zip::Cancelled m_cancelled;
    QNetworkAccessManager m_network;
};

} // namespace petyard

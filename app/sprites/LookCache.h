#pragma once

#include "core/Worker.h"
#include "sprites/FrameFolder.h"
#include "sprites/Frames.h"

#include <QHash>
#include <QSet>

#include <memory>

namespace petyard {

/// Loads each sheet once, on a worker. Sheets that nobody wears are kept up to a budget, newest first.
class LookCache : public QObject {
    Q_OBJECT

public:
    LookCache(QString folder, Worker& worker, qsizetype spareBytes = 8 * mebibyte);

    /// The frames or the failure. While the file is being decoded it is empty, and `decoded` follows.
    std::optional<Result<SharedFrames>> request(const Attire& attire);
    /// Call after friends have let go of looks.
    void trim();

signals:
    void decoded();

private:
    struct Entry {
        QString stamp;
        Result<SharedFrames> frames;
    };

    FrameFolder m_folder;
    Worker& m_worker;
    qsizetype m_spareBytes;
    QList<Entry> m_entries; ///< The most recently asked for comes first.
    QSet<QString> m_decoding;
};

} // namespace petyard

#pragma once

#include "core/Worker.h"

#include <QCache>
#include <QHash>
#include <QImage>

#include <memory>

namespace petyard {

/// Small pictures for cards and avatars, made on a worker and kept on disk, so that a shelf never decodes a sheet
/// twice.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    enum class Kind { IdleLoop, Portrait };
    /// Held by whoever waits for a thumbnail. One that nobody waits for any more is not made.
    using Claim = std::shared_ptr<void>;
    static constexpr int idleFrames = 6;

    Thumbnails(QString folder, Worker& worker);

    /// Null while it is being made, and `ready` follows; null for good if the file does not decode.
    /// An idle loop is its frames side by side, each cropped to the figure.
    QImage request(const QString& path, Kind kind, Claim& claim);

    static QImage idleFrame(const QImage& loop, int frame);

signals:
    void ready(const QString& path);

private:
    Claim make(const QString& path, Kind kind, const QString& stamp);

    QString m_folder;
    Worker& m_worker;
    QCache<QString, QImage> m_images;
    QHash<QString, std::weak_ptr<void>> m_making;
};

} // namespace petyard

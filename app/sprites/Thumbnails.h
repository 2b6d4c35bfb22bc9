#pragma once

#include "sprites/Worker.h"

#include <QCache>
#include <QImage>
#include <QSet>

namespace petyard {

/// Small pictures for cards and avatars, made on a worker and kept on disk, so that a shelf never decodes a sheet
/// twice.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    enum class Kind { IdleLoop, Portrait };
    static constexpr int idleFrames = 6;

    Thumbnails(QString folder, Worker& worker);

    /// Null while it is being made, and `ready` follows; null for good if the file does not decode.
    /// An idle loop is its frames side by side, each cropped to the figure.
    QImage request(const QString& path, Kind kind);

    static QImage idleFrame(const QImage& loop, int frame);

signals:
    void ready(const QString& path);

private:
    QString m_folder;
    Worker& m_worker;
    QCache<QString, QImage> m_images;
    QSet<QString> m_making;
};

} // namespace petyard

#include "ui/yard/Camera.h"

#include "home/yard/Earnings.h"
#include "petfile/Files.h"
#include "petfile/Writing.h"

#include <QBuffer>
#include <QDir>
#include <QQuickItemGrabResult>
#include <QStandardPaths>

namespace petyard {

QString Camera::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::PicturesLocation) + "/Petyard";
}

void Camera::take(QQuickItem* subject)
{
    if (m_taking || m_app == nullptr)
        return;
    const QSharedPointer<QQuickItemGrabResult> grab = subject->grabToImage();
    if (!grab)
        return;
    m_taking = true;
    emit changed();
    connect(
        grab.get(), &QQuickItemGrabResult::ready, this,
        [this, grab] {
            m_taking = false;
            emit changed();
            save(grab->image());
        },
        Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void Camera::save(const QImage& photo)
{
    const QString stem = folder() + '/' + m_app->home().clock().now().toString("yyyy-MM-dd HH.mm.ss");
    const auto write = [photo, stem]() -> Checked<QString> {
        QBuffer png;
        photo.save(&png, "PNG");
        const QString path = freeName(stem, ".png");
        const Checked<Done> written = writeFile(path, png.data());
        return written ? Checked<QString>(path) : written.error();
    };
    m_app->painter().run(m_app, write, [app = m_app](const Checked<QString>& path) {
        if (!path)
            return emit app->problem(tr("The photo could not be saved"), path.error().text());
        emit app->news(tr("The photo is in the album"), *path);
        emit app->photographed();
        Deed deed{{}, MemoryKind::Photo, {}, {}};
        for (const QVariantMap& row : app->cast()->allRows())
            deed.friendIds.append(row["friendId"].toString());
        app->attempt(deed);
    });
}

} // namespace petyard

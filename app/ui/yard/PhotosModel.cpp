#include "ui/yard/PhotosModel.h"

#include "ui/yard/Camera.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>

namespace petyard {

PhotosModel::PhotosModel() : KeyedListModel({"photo", "name"})
{
    refresh();
}

void PhotosModel::setApp(App* app)
{
    if (std::exchange(m_app, app) != app && app != nullptr)
        connect(app, &App::photographed, this, &PhotosModel::refresh);
}

void PhotosModel::open(const QUrl& photo)
{
    if (!QDesktopServices::openUrl(photo))
        emit m_app->problem(tr("No program opens pictures here"), photo.toLocalFile());
}

void PhotosModel::copy(const QUrl& photo)
{
    const QImage image(photo.toLocalFile());
    if (image.isNull())
        return emit m_app->problem(tr("The photo cannot be read"), photo.toLocalFile());
    QGuiApplication::clipboard()->setImage(image);
    emit m_app->news(tr("The photo is copied"), {});
}

void PhotosModel::refresh()
{
    QList<QVariantMap> rows;
    for (const QFileInfo& file : QDir(Camera::folder()).entryInfoList({"*.png"}, QDir::Files, QDir::Time))
        rows.append({{"photo", QUrl::fromLocalFile(file.filePath())}, {"name", file.completeBaseName()}});
    setRows(rows);
}

} // namespace petyard

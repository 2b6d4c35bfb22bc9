#pragma once

#include "ui/App.h"

namespace petyard {

/// The photos in the camera's folder, the newest first.
class PhotosModel : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY appChanged)

public:
    PhotosModel();

    void setApp(App* app);
    Q_INVOKABLE void open(const QUrl& photo);
    Q_INVOKABLE void copy(const QUrl& photo);

signals:
    void appChanged();

private:
    void refresh();

    App* m_app = nullptr;
};

} // namespace petyard

#pragma once

#include "ui/App.h"

#include <QQuickItem>

namespace petyard {

/// Saves an item as a PNG among the user's pictures.
class Camera : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app NOTIFY changed)
    /// While it is true, the subject should hide what does not belong in a photo.
    Q_PROPERTY(bool taking MEMBER m_taking NOTIFY changed)

public:
    static QString folder();

    Q_INVOKABLE void take(QQuickItem* subject);

signals:
    void changed();

private:
    void save(const QImage& photo);

    App* m_app = nullptr;
    bool m_taking = false;
};

} // namespace petyard

#pragma once

#include "ui/App.h"
#include "ui/PictureItem.h"

namespace petyard {

/// One of the yard's small pictures, at the item's size.
class Thing : public petyard::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app NOTIFY changed)
    /// A PNG of `assets/scenery/things`, without its ending. It may be empty.
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(bool mirrored MEMBER m_mirrored NOTIFY changed)

public:
    explicit Thing(QQuickItem* parent = nullptr);

signals:
    void changed();

protected:
    void updatePolish() override;

private:
    App* m_app = nullptr;
    QString m_name;
    bool m_mirrored = false;
};

} // namespace petyard

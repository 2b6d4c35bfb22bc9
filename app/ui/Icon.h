#pragma once

#include "ui/PictureItem.h"

#include <QColor>

namespace petyard {

/// A drawing from `assets/icons`, in one colour, stretched to the item.
class Icon : public petyard::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)

public:
    explicit Icon(QQuickItem* parent = nullptr);

signals:
    void changed();

protected:
    void updatePolish() override;

private:
    QString m_name;
    QColor m_color;
};

} // namespace petyard

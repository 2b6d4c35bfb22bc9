#pragma once

#include "ui/PictureItem.h"

namespace petyard {

/// A rounded chequerboard of two colours. With one colour twice it is plain.
class Backdrop : public petyard::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor even MEMBER m_even NOTIFY changed)
    Q_PROPERTY(QColor odd MEMBER m_odd NOTIFY changed)
    Q_PROPERTY(double radius MEMBER m_radius NOTIFY changed)

public:
    explicit Backdrop(QQuickItem* parent = nullptr);

signals:
    void changed();

protected:
    void updatePolish() override;

private:
    QColor m_even;
    QColor m_odd;
    double m_radius = 0;
};

} // namespace petyard

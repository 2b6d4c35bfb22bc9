#pragma once

#include <QQuickItem>

namespace petyard {

/// Dragging it moves a frameless window or, with `resizes`, pulls the window's bottom right corner.
/// With the focus, the arrow keys move the window, and with Shift they resize it.
class WindowGrip : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool resizes MEMBER m_resizes NOTIFY resizesChanged)

public:
    explicit WindowGrip(QQuickItem* parent = nullptr);

signals:
    void resizesChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    bool m_resizes = false;
    QPointF m_pressedAt;
    QRect m_geometryAtPress;
};

} // namespace petyard

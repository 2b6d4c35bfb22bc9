#pragma once

#include "ui/App.h"

#include <QQuickItem>

namespace petyard {

/// A window onto the yard. It frames the painting, and tells the Stage what can be seen and where the pointer is.
class YardView : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app NOTIFY wishesChanged)
    /// The part of the painting to show where the shape allows. The view is always filled.
    Q_PROPERTY(QRectF subject MEMBER m_subject NOTIFY wishesChanged)
    /// Pixels at the bottom that feet keep out of.
    Q_PROPERTY(double bottomMargin MEMBER m_bottomMargin NOTIFY wishesChanged)
    /// False while the window is hidden or minimised, so that the yard sleeps.
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY wishesChanged)
    /// The part of the painting that the item shows.
    Q_PROPERTY(QRectF area READ area NOTIFY framed)
    Q_PROPERTY(double zoom READ zoom NOTIFY framed)

public:
    explicit YardView(QQuickItem* parent = nullptr);

    QRectF area() const { return m_area; }
    double zoom() const { return m_zoom; }

signals:
    void wishesChanged();
    void framed();

protected:
    void componentComplete() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void frame();

    App* m_app = nullptr;
    QRectF m_subject;
    double m_bottomMargin = 0;
    bool m_shown = false;
    bool m_isStageView = false;
    QRectF m_area;
    double m_zoom = 1;
};

} // namespace petyard

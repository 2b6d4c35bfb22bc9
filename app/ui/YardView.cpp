#include "ui/YardView.h"

#include <QQuickWindow>

namespace petyard {
namespace {

constexpr double edgeMargin = 6;

} // namespace

YardView::YardView(QQuickItem* parent) : QQuickItem(parent)
{
    connect(this, &YardView::wishesChanged, this, &YardView::frame);
    connect(this, &QQuickItem::widthChanged, this, &YardView::frame);
    connect(this, &QQuickItem::heightChanged, this, &YardView::frame);
    connect(this, &QQuickItem::windowChanged, this, [this](QQuickWindow* window) {
        if (window != nullptr)
            window->installEventFilter(this);
    });
}

void YardView::componentComplete()
{
    QQuickItem::componentComplete();
    frame();
}

bool YardView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // From the window, so that friends also watch a pointer that is over the panel or a button.
    if (event->type() == QEvent::MouseMove && m_isStageView) {
        const QPointF here = mapFromScene(static_cast<QMouseEvent*>(event)->scenePosition());
        m_app->stage().pointInYard(m_area.topLeft() + here / m_zoom);
    }
    return false;
}

void YardView::frame()
{
    if (!isComponentComplete() || m_app == nullptr || size().isEmpty() || m_subject.isEmpty())
        return;
    const QSizeF painting = m_app->stage().lawn().paintingSize();
    const double showsSubject = std::min(width() / m_subject.width(), height() / m_subject.height());
    m_zoom = std::max({showsSubject, width() / painting.width(), height() / painting.height()});

    // Where the subject does not fit, the sky gives way and the lawn stays.
    const QSizeF seen = (size() / m_zoom).boundedTo(painting);
    m_area = {QPointF(std::clamp(m_subject.center().x() - seen.width() / 2, 0.0, painting.width() - seen.width()),
                      std::clamp(m_subject.bottom() - seen.height(), 0.0, painting.height() - seen.height())),
              seen};
    emit framed();

    if (m_shown)
        m_app->stage().setYardView(m_area - QMarginsF(edgeMargin, edgeMargin, edgeMargin, m_bottomMargin) / m_zoom);
    else if (m_isStageView)
        m_app->stage().setYardView({});
    m_isStageView = m_shown;
}

} // namespace petyard

#include "shell/MiniPlacement.h"

#include <QGuiApplication>
#include <QPainterPath>
#include <QScreen>

namespace petyard {
namespace {

/// A drag is saved once, when it has stopped.
constexpr int settlingMs = 300;
constexpr int screenMargin = 24;
/// A little under the painting's radius, so that the mask spares its smooth edge.
constexpr double maskRadius = 14;

} // namespace

QRect movedInside(QRect rect, const QRect& area)
{
    rect.setSize(rect.size().boundedTo(area.size()));
    rect.moveTo(std::clamp(rect.x(), area.x(), area.x() + area.width() - rect.width()),
                std::clamp(rect.y(), area.y(), area.y() + area.height() - rect.height()));
    return rect;
}

MiniPlacement::MiniPlacement(App& app, QWindow& window) : QObject(&window), m_app(app), m_window(window)
{
    restore();
    roundOff(window);
    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingMs);
    connect(&m_settling, &QTimer::timeout, this, &MiniPlacement::remember);
    for (const auto moved : {&QWindow::xChanged, &QWindow::yChanged, &QWindow::widthChanged, &QWindow::heightChanged})
        connect(&window, moved, &m_settling, qOverload<>(&QTimer::start));
    for (const auto resized : {&QWindow::widthChanged, &QWindow::heightChanged})
        connect(&window, resized, this, [&window] { roundOff(window); });
    connect(&window, &QWindow::visibleChanged, this, [this] {
        if (m_settling.isActive())
            remember();
    });
    connect(&app, &App::settingsChanged, this, [this] {
        if (m_app.home().settings().miniRect() != m_saved)
            restore();
    });
}

void MiniPlacement::restore()
{
    m_saved = m_app.home().settings().miniRect();
    // A screen that has gone takes its place with it.
    const QScreen* screen = m_saved ? QGuiApplication::screenAt(m_saved->center()) : nullptr;
    const QRect area = (screen != nullptr ? screen : QGuiApplication::primaryScreen())->availableGeometry();
    QRect rect = m_saved.value_or(m_window.geometry());
    rect.setSize(rect.size().expandedTo(m_window.minimumSize()));
    if (screen == nullptr)
        rect.moveTopRight(area.topRight() + QPoint(-screenMargin, screenMargin));
    m_window.setGeometry(movedInside(rect, area));
}

void MiniPlacement::remember()
{
    m_settling.stop();
    const QRect rect = m_window.geometry();
    if (std::exchange(m_saved, rect) != rect) {
        SaveSettings save{m_app.home().settings()};
        save.wanted.setMiniRect(rect);
        m_app.attempt(save);
    }
}

void roundOff(QWindow& window)
{
    // Without a compositor, clear corners would be black.
    QPainterPath outline;
    outline.addRoundedRect(QRectF(QPointF(), window.size()), maskRadius, maskRadius);
    window.setMask(outline.toFillPolygon().toPolygon());
}

} // namespace petyard

#include "shell/Windows.h"

#include "shell/MiniPlacement.h"

#include <QGuiApplication>
#include <QQmlComponent>
#include <QQmlExtensionPlugin>
#include <QScreen>

Q_IMPORT_QML_PLUGIN(PetyardPlugin)
Q_IMPORT_QML_PLUGIN(Petyard_UiPlugin)

namespace petyard {
namespace {

/// Later, since the window's own handler may be what asked.
void discard(QQuickWindow* window)
{
    if (window == nullptr)
        return;
    window->hide();
    window->deleteLater();
}

} // namespace

Windows::Windows(App& app) : m_app(app) {}

Windows::~Windows()
{
    // Before their engine.
    qDeleteAll(findChildren<QQuickWindow*>(Qt::FindDirectChildrenOnly));
}

void Windows::open(Mode mode)
{
    if (mode != m_mode) {
        m_mode = mode;
        discard(std::exchange(m_window, nullptr));
        if (mode == Mode::Desktop)
            return;
        m_window = create(mode == Mode::Yard ? "YardWindow" : "MiniWindow");
        m_window->installEventFilter(this);
        if (mode == Mode::Mini)
            new MiniPlacement(m_app, *m_window);
        else
            m_window->resize(m_window->size().boundedTo(m_window->screen()->availableSize() - QSize(0, 40)));
    }
    if (m_window) {
        m_window->setWindowStates(m_window->windowStates() & ~Qt::WindowMinimized);
        m_window->setVisible(true);
        m_window->raise();
        m_window->requestActivate();
    }
}

void Windows::showMenu(const QString& friendId, QPoint position)
{
    discard(m_menu);
    m_menu = create("FriendMenu", {{"friendId", friendId}});
    const QScreen* screen = QGuiApplication::screenAt(position);
    // Under the pointer, as it closes when the pointer leaves.
    const QRect wanted(position - QPoint(24, m_menu->height() - 16), m_menu->size());
    m_menu->setGeometry(movedInside(wanted, (screen != nullptr ? screen : m_menu->screen())->availableGeometry()));
    m_menu->setVisible(true);
    connect(m_menu, &QWindow::visibleChanged, m_menu, &QObject::deleteLater);
}

bool Windows::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Close && watched == m_window)
        QMetaObject::invokeMethod(this, &Windows::closed, Qt::QueuedConnection);
    return false;
}

QQuickWindow* Windows::create(const QString& file, QVariantMap properties)
{
    if (!m_engine) {
        m_engine = std::make_unique<QQmlEngine>();
        m_engine->addImportPath(":/qt/qml");
    }
    QQmlComponent component(m_engine.get(), QUrl("qrc:/qt/qml/Petyard/windows/" + file + ".qml"));
    properties["app"] = QVariant::fromValue(&m_app);
    auto* window = qobject_cast<QQuickWindow*>(component.createWithInitialProperties(properties));
    if (window == nullptr)
        qFatal("Petyard cannot open its window. Is a Qt Quick module missing?\n%s",
               qPrintable(component.errorString()));
    window->QObject::setParent(this);
    return window;
}

} // namespace petyard

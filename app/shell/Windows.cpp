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

bool Windows::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Close && watched == m_window)
        QMetaObject::invokeMethod(this, &Windows::closed, Qt::QueuedConnection);
    return false;
}

QQuickWindow* Windows::create(const QString& file)
{
    if (!m_engine) {
        m_engine = std::make_unique<QQmlEngine>();
        m_engine->addImportPath(":/qt/qml");
    }
    QQmlComponent component(m_engine.get(), QUrl("qrc:/qt/qml/Petyard/windows/" + file + ".qml"));
    auto* window =
        qobject_cast<QQuickWindow*>(component.createWithInitialProperties({{"app", QVariant::fromValue(&m_app)}}));
    if (window == nullptr)
        qFatal("Petyard cannot open its window. Is a Qt Quick module missing?\n%s",
               qPrintable(component.errorString()));
    window->QObject::setParent(this);
    return window;
}

} // namespace petyard

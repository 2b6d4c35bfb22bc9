#include "shell/Windows.h"

#include "core/Language.h"
#include "shell/MiniPlacement.h"
#include "ui/Painting.h"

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

void fitToScreen(QQuickWindow& window)
{
    window.resize(window.size().boundedTo(window.screen()->availableSize() - QSize(0, 40)));
}

/// Left to itself, fontconfig goes by LANG alone, and may give Chinese text the Japanese forms.
void chooseRegionalFont()
{
    for (const char* family : {"Quicksand", "Quicksand Medium"}) {
        QFont::removeSubstitutions(family);
        if (const QString regional = regionalFontFamily(); !regional.isEmpty())
            QFont::insertSubstitution(family, regional);
    }
}

void present(QQuickWindow& window)
{
    window.setWindowStates(window.windowStates() & ~Qt::WindowMinimized);
    window.setVisible(true);
    window.raise();
    window.requestActivate();
}

} // namespace

Windows::Windows(App& app) : m_app(app)
{
    connect(&app, &App::chatWantedBeside, this, &Windows::openChat);
    connect(&app.home(), &Home::languageChanged, this, [this] {
        chooseRegionalFont();
        if (m_engine)
            m_engine->retranslate();
    });
    chooseRegionalFont();
}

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
        Painting::prepareYard(m_app);
        m_window = create(mode == Mode::Yard ? "YardWindow" : "MiniWindow");
        if (mode == Mode::Mini)
            new MiniPlacement(m_app, *m_window);
        else
            keepMaximized(*m_window);
        emit opened();
    }
    if (m_window)
        present(*m_window);
}

void Windows::keepMaximized(QQuickWindow& yard)
{
    fitToScreen(yard);
    Preferences* settings = m_app.settings();
    if (settings->yardMaximized())
        yard.setWindowStates(Qt::WindowMaximized);
    connect(&yard, &QWindow::windowStateChanged, this, [&yard, settings](Qt::WindowState state) {
        const bool isChosen = yard.isVisible() && (state == Qt::WindowMaximized || state == Qt::WindowNoState);
        if (isChosen && settings->yardMaximized() != (state == Qt::WindowMaximized))
            settings->setYardMaximized(state == Qt::WindowMaximized);
    });
}

void Windows::openChat(const QString& friendId)
{
    const Actor* actor = m_app.stage().actor(friendId);
    if (actor == nullptr)
        return;
    const QRect body = actor->restingBox().translated(actor->feet()).toRect();
    const QRect area = m_app.stage().floor().monitorAt(body.center()).workArea.toRect();
    discard(std::exchange(m_chat, create("ChatWindow")));
    m_chat->setProperty("friendId", friendId);
    QRect rect({}, m_chat->size());
    constexpr int gap = 12;
    rect.moveBottomLeft(body.bottomRight() + QPoint(gap, -gap));
    if (rect.right() > area.right())
        rect.moveRight(body.left() - gap);
    m_chat->setGeometry(movedInside(rect, area));
    roundOff(*m_chat);
    present(*m_chat);
    constexpr int listeningLoops = 12;
    m_app.stage().perform(friendId, clips::idle, listeningLoops);
}

void Windows::openWorkbench(const QString& path)
{
    if (!m_workbench) {
        m_workbench = create("WorkbenchWindow");
        fitToScreen(*m_workbench);
    }
    m_workbench->setProperty("path", path);
    present(*m_workbench);
}

bool Windows::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Close && watched == m_window)
        QMetaObject::invokeMethod(this, &Windows::closed, Qt::QueuedConnection);
    if (event->type() == QEvent::Close && watched == m_chat)
        std::exchange(m_chat, nullptr)->deleteLater();
    if (event->type() == QEvent::Close && watched == m_workbench) {
        std::exchange(m_workbench, nullptr)->deleteLater();
        QMetaObject::invokeMethod(this, &Windows::workbenchClosed, Qt::QueuedConnection);
    }
    return false;
}

QQuickWindow* Windows::create(const QString& file)
{
    if (!m_engine) {
        m_engine = std::make_unique<QQmlEngine>();
        m_engine->addImportPath(":/qt/qml");
    }
    QQmlComponent component(m_engine.get(), QUrl("qrc:/qt/qml/Petyard/windows/" + file + ".qml"));
    auto* window = qobject_cast<QQuickWindow*>(
        component.isReady() ? component.createWithInitialProperties({{"app", QVariant::fromValue(&m_app)}}) : nullptr);
    if (window == nullptr)
        qFatal("Petyard cannot open its window. Is a Qt Quick module missing?\n%s",
               qPrintable(component.errorString()));
    window->QObject::setParent(this);
    window->installEventFilter(this);
    return window;
}

} // namespace petyard

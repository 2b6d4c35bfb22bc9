#include "shell/Tray.h"

#include "core/Durations.h"

#include <QGuiApplication>

namespace petyard {

Tray::Tray(App& app) : m_icon(QGuiApplication::windowIcon())
{
    const auto add = [&](const QString& text, const auto& request) {
        QAction* action = m_menu.addAction(text);
        connect(
            action, &QAction::triggered, &app, [&app, request] { app.attempt(request); }, Qt::QueuedConnection);
        return action;
    };
    add(tr("Open the yard"), OpenWindow{Mode::Yard});
    add(tr("Open the mini window"), OpenWindow{Mode::Mini});
    m_menu.addSeparator();
    QAction* hide = add(tr("Hide desktop friends"), HideFriends{true});
    QAction* hideAWhile = add(tr("Hide them for an hour"), HideFriends{true, oneHour});
    QAction* show = add(tr("Show desktop friends"), HideFriends{false});
    add(tr("Bring them to this screen"), RecallFriends{});
    m_menu.addSeparator();
    add(tr("Quit Petyard"), QuitApp{});

    const auto followSettings = [&app, hide, hideAWhile, show] {
        show->setVisible(app.home().settings().manners().hidden);
        hide->setVisible(!show->isVisible());
        hideAWhile->setVisible(!show->isVisible());
    };
    connect(&app, &App::settingsChanged, this, followSettings);
    followSettings();
    connect(&m_icon, &QSystemTrayIcon::activated, &app, [&app](QSystemTrayIcon::ActivationReason reason) {
        if (reason == QSystemTrayIcon::Trigger)
            app.attempt(OpenWindow{});
    });
    m_icon.setToolTip("Petyard");
    m_icon.setContextMenu(&m_menu);
    m_icon.show();
}

} // namespace petyard

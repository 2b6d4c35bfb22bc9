#include "shell/Tray.h"

#include <QGuiApplication>

namespace petyard {

Tray::Tray(App& app) : m_icon(QGuiApplication::windowIcon())
{
    const auto add = [&](const QString& text, const QString& verb, const QStringList& arguments = {}) {
        QAction* action = m_menu.addAction(text);
        connect(
            action, &QAction::triggered, &app, [&app, verb, arguments] { app.run(verb, arguments); },
            Qt::QueuedConnection);
        return action;
    };
    add(tr("Open the yard"), "open", {"yard"});
    add(tr("Open the mini window"), "open", {"mini"});
    m_menu.addSeparator();
    QAction* hide = add(tr("Hide desktop friends"), "hide");
    QAction* show = add(tr("Show desktop friends"), "show");
    add(tr("Bring them to this screen"), "recall");
    m_menu.addSeparator();
    add(tr("Quit Petyard"), "quit");

    const auto followSettings = [&app, hide, show] {
        show->setVisible(app.home().settings().manners().hidden);
        hide->setVisible(!show->isVisible());
    };
    connect(&app, &App::settingsChanged, this, followSettings);
    followSettings();
    connect(&m_icon, &QSystemTrayIcon::activated, &app, [&app](QSystemTrayIcon::ActivationReason reason) {
        if (reason == QSystemTrayIcon::Trigger)
            app.run("open");
    });
    m_icon.setToolTip("Petyard");
    m_icon.setContextMenu(&m_menu);
    m_icon.show();
}

} // namespace petyard

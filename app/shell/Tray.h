#pragma once

#include "ui/App.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace petyard {

/// The tray icon. It is a shortcut only: a friend's menu and the windows offer all that it does.
class Tray : public QObject {
    Q_OBJECT

public:
    explicit Tray(App& app);

private:
    QMenu m_menu;
    QSystemTrayIcon m_icon;
};

} // namespace petyard

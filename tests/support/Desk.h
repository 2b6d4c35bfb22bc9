#pragma once

#include "support/Program.h"
#include "support/Sight.h"

#include <QRasterWindow>

// A real X server, as a user meets it: driven by xdotool and judged by its pixels.
namespace petyard::testing {

constexpr int patienceMs = 20'000;

/// Another program's white window. It notes its clicks and keys, and a file can be dragged out of it.
class Neighbour : public QRasterWindow {
public:
    int clicks = 0;
    QString typed;
    QString offeredFile;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
};

/// Openbox, running and ready. It fails the test on a display that is not the suite's own.
std::unique_ptr<Background> startWindowManager();

QString xdotool(const QString& script);
/// A piece of an xdotool script.
QString moveTo(QPoint position);
/// Empty unless one of that title is visible.
QString windowId(const QString& title);
/// Waits for the window, and is null if it never comes.
QRect windowRect(const QString& title);

QImage screenshot();
Sighting onScreen(QRect area = {}, Tint tint = Tint::Base);

/// Waits for a slow condition by the clock, where QTRY counts its steps.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// Right-clicks a desktop friend, and chooses the entry of its menu with that index.
void chooseFromMenu(QPoint body, int entry);

} // namespace petyard::testing

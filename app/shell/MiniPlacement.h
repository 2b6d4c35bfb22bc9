#pragma once

#include "ui/App.h"

#include <QTimer>
#include <QWindow>

namespace petyard {

/// `rect`, shrunk and moved no more than it takes to lie inside `area`.
QRect movedInside(QRect rect, const QRect& area);
/// For a frameless window with round corners.
void roundOff(QWindow& window);

/// Puts the mini window where it was last, rounds its corners, and remembers where it goes. The window owns it.
class MiniPlacement : public QObject {
    Q_OBJECT

public:
    MiniPlacement(App& app, QWindow& window);

private:
    void restore();
    void remember();

    App& m_app;
    QWindow& m_window;
    std::optional<QRect> m_saved;
    QTimer m_settling;
};

} // namespace petyard

#pragma once

#include "shell/Windows.h"

#include <QMouseEvent>

namespace petyard {

/// Lets the user drag a friend out of the yard or the mini window onto the desktop, and back.
class Crossings : public QObject {
public:
    Crossings(App& app, Windows& windows);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeOut(QQuickWindow& window);
    void takeIn(const QString& friendId, QPointF hand);
    bool isUncoveredAt(const QWindow& window, QPointF point) const;

    App& m_app;
    Windows& m_windows;
    /// Who has left the window in the drag that is going on. The window keeps the pointer until it ends.
    QString m_carried;
};

} // namespace petyard

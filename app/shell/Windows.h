#pragma once

#include "ui/App.h"

#include <QQmlEngine>
#include <QQuickWindow>

namespace petyard {

/// The yard, the mini window, a desktop friend's chat and the workbench. The QML engine is made when the first of them
/// is needed, and a window that closes is freed.
class Windows : public QObject {
    Q_OBJECT

public:
    explicit Windows(App& app);
    ~Windows() override;

    Mode mode() const { return m_mode; }
    /// The yard or the mini window; null in desktop mode.
    QQuickWindow* current() const { return m_window; }

    /// Null unless it is open.
    QQuickWindow* workbench() const { return m_workbench; }

    /// Opens that mode's window in place of the other, or raises it.
    void open(Mode mode);
    void openWorkbench(const QString& path);

signals:
    /// The yard or the mini window has been made.
    void opened();
    /// The user has closed the yard or the mini window.
    void closed();
    void workbenchClosed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openChat(const QString& friendId);
    void keepMaximized(QQuickWindow& yard);
    QQuickWindow* create(const QString& file);

    App& m_app;
    std::unique_ptr<QQmlEngine> m_engine;
    Mode m_mode = Mode::Desktop;
    QPointer<QQuickWindow> m_window;
    QPointer<QQuickWindow> m_workbench;
    QPointer<QQuickWindow> m_chat;
};

} // namespace petyard

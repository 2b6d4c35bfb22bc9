#pragma once

#include "home/Requests.h"
#include "stage/DayKeeper.h"
#include "ui/yard/Rows.h"

namespace petyard {

/// Sessions, reminders and the focus timer, for the windows and the menu.
class WorkingDay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("App owns it")
    /// The most urgent first.
    Q_PROPERTY(petyard::KeyedListModel* sessions READ sessions CONSTANT)
    Q_PROPERTY(petyard::KeyedListModel* reminders READ reminders CONSTANT)
    /// off, focus or break.
    Q_PROPERTY(QString focusState READ focusState NOTIFY changed)
    Q_PROPERTY(QString focusUntil READ focusUntil NOTIFY changed)
    /// What has been brought, or else who needs the user. Empty if there is neither.
    Q_PROPERTY(QString call MEMBER m_call NOTIFY changed)

public:
    WorkingDay(const Context& context, DayKeeper& keeper);

    KeyedListModel* sessions() { return &m_sessions; }
    KeyedListModel* reminders() { return &m_reminders; }
    QString focusState() const { return nameOf(m_keeper.focus()); }
    QString focusUntil() const;

    /// Brings the sessions' ages up to date.
    Q_INVOKABLE void refresh();
    Q_INVOKABLE void answerCall();
    Q_INVOKABLE void jump(const QString& session);
    Q_INVOKABLE void startFocus(int minutes);
    Q_INVOKABLE void stopFocus();
    /// `kind` is in, at or every. False if it is refused.
    Q_INVOKABLE bool addReminder(const QString& text, const QString& kind, const QString& when);
    Q_INVOKABLE void removeReminder(const QString& id);
    Q_INVOKABLE void hideForAnHour();
    void openPage();

signals:
    void changed();
    void refused(const QString& cause);
    void pageRequested();

private:
    template <typename Typed>
    bool attempt(const Typed& request);

    Context m_context;
    Home& m_home;
    DayKeeper& m_keeper;
    Rows m_sessions{{"key", "session", "name", "agent", "status", "age"}};
    Rows m_reminders{{"key", "words", "when"}};
    QString m_call;
};

} // namespace petyard

#pragma once

#include "home/Home.h"
#include "stage/Stage.h"

namespace petyard {

/// Keeps the working day's times: reminders, the focus timer and the end of hiding. It has no timer, and goes by the
/// wall clock at wake-ups that are due anyway, so a suspend only makes it late by up to a minute.
class DayKeeper : public QObject {
    Q_OBJECT

public:
    DayKeeper(Home& home, Stage& stage);

    /// What has been brought to the user, who has not answered yet.
    const QStringList& brought() const { return m_brought; }
    void acknowledge();
    /// The friend who brings things, and who sits down to work. Empty if nobody is in sight.
    const QString& companion() const { return m_companion; }
    FocusState focus() const { return m_focus; }
    /// Whether a window is open, in which something can be shown without a friend.
    void setWindowOpen(bool isOpen);
    /// Something else has shown the user the reminders that are `unseen`.
    void noteShownElsewhere() { bringDue(false); }

signals:
    void changed();
    /// It has been brought.
    void called(const QString& text);
    /// These are due, and there is nobody to bring them. They wait.
    void unseen(const QString& text);

private:
    /// What is overdue counts only if it is to be tried again.
    void plan(bool retries);
    void watchTime();
    void catchUp();
    void followFocus();
    void bringDue(bool isAnnounced);
    void bring(const QString& text);
    QString chooseCompanion() const;

    Home& m_home;
    Stage& m_stage;
    QStringList m_brought;
    QString m_companion;
    QString m_unseen;
    FocusState m_focus = FocusState::Off;
    bool m_isWindowOpen = false;
    bool m_isQueued = false;
    Millis m_lookedAt = 0; ///< By the wall clock.
    Millis m_nextLook = 0; ///< By the clock's `elapsed`.
};

} // namespace petyard

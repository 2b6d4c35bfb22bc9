#pragma once

#include "home/Home.h"
#include "stage/Stage.h"

namespace petyard {

/// What the day brings while the user is there to see it: the surprise, a greeting, the New Year, and with
/// `chatter=often` a remark now and then.
class SpeakingFirst : public QObject {
    Q_OBJECT

public:
    SpeakingFirst(Home& home, Stage& stage, bool hasDesktop);

signals:
    /// The user has clicked the bubble of a friend's question.
    void answerWanted(const QString& friendId);

private:
    /// Those whom the user can see now.
    QStringList company() const;
    QStringList yetToMeet() const;
    bool isNewYear() const;
    bool isRemarkDue() const;
    void lookForOccasion();
    void speak();

    Home& m_home;
    Stage& m_stage;
    bool m_hasDesktop;
    bool m_isLookDue = true;
    bool m_isQueued = false;
    QDate m_greetedOn;
    int m_yearSeenIn = 0;
    Millis m_spokeAt = 0;
    QString m_question;
};

} // namespace petyard

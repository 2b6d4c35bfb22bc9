#pragma once

#include "shell/Notifier.h"
#include "sound/Soundtrack.h"
#include "stage/DayKeeper.h"
#include "ui/App.h"

namespace petyard {

/// Calls a user who may be looking elsewhere, by notification and chime, and answers a click on a call.
class Summons : public QObject {
public:
    Summons(App& app, DayKeeper& day, Soundtrack& soundtrack);

private:
    void announce(const Run& run);
    void withdrawStale();
    void answerBubble(const QString& friendId, const QString& text);
    void answerNotification(const QString& subject);

    App& m_app;
    DayKeeper& m_day;
    Soundtrack& m_soundtrack;
    Notifier m_notifier;
};

} // namespace petyard

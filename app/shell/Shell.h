#pragma once

#include "desktop/Desktop.h"
#include "shell/Crossings.h"
#include "shell/Summons.h"
#include "shell/SystemTheme.h"
#include "shell/UnseenProblems.h"
#include "shell/Windows.h"
#include "sound/Soundtrack.h"
#include "stage/SpeakingFirst.h"
#include "stage/StageSync.h"
#include "stage/Thanks.h"

namespace petyard {

/// The running app: one Stage, and its three views.
class Shell : public QObject, public RunningApp {
    Q_OBJECT

public:
    Shell(Home& home, Lawn lawn, quint32 seed);

    void open(std::optional<Mode> mode) override;
    Mode mode() const override { return m_windows.mode(); }
    void quit() override;
    void preview(const QString& path) override { m_windows.openWorkbench(path); }
    void recall() override;
    QJsonObject whereabouts() override;
    bool shows(const QString& friendId) const override;
    void say(const QString& friendId, const QString& text) override { m_stage.say(friendId, text); }
    void react(const QString& friendId, const QString& clip) override;
    void act(const QString& friendId, const QString& action, const Then<QString>& then) override;
    void bringToy(const QString& friendId, ToyKind kind, const Then<Done>& then) override;
    void feed(const QString& friendId, Snack snack, const Then<Done>& then) override;
    void putToysAway() override { m_stage.toys().putAllAway(); }
    QString doing(const QString& friendId) const override;
    bool oblige(const QString& friendId, const QString& action) override;
    Status raise(const Origin& origin) override;
    void noteHelperChanged() override;
    YardPlay& yard() override { return m_pastimes; }

    Stage& stage() { return m_stage; }
    App& app() { return m_app; }
    Windows& windows() { return m_windows; }

signals:
    void finished();

private:
    void hideEveryone(std::optional<Millis> duration);
    /// Null without an overlay.
    Senses* senses() const;
    void tellLimits();
    void quitIfUnseen();

    std::unique_ptr<Overlay> m_overlay; ///< Null where friends cannot go on the desktop.
    std::unique_ptr<Senses> m_extendedSenses;
    Senses::Coverage m_coverageTold;
    Stage m_stage;
    Worker m_decoder;
    LookCache m_looks;
    StageSync m_sync;
    Pastimes m_pastimes;
    App m_app;
    Soundtrack m_soundtrack{m_app.home(), m_stage};
    Summons m_summons{m_app, m_sync.day(), m_soundtrack};
    std::unique_ptr<Desktop> m_desktop;
    Windows m_windows;
    UnseenProblems m_problems;
    SystemTheme m_theme;
    Thanks m_thanks;
    SpeakingFirst m_speaking;
    std::optional<Crossings> m_crossings;
};

} // namespace petyard

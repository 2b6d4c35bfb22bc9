#pragma once

#include "agents/Activity.h"

#include <QHash>

namespace petyard {

/// What happens in a session, in the same words for every agent.
enum class Happening {
    Opened,
    Prompt,
    Busy, ///< A sign of work, and no more.
    ToolBegan,
    Question,  ///< A tool has begun that waits for the user.
    Request,   ///< For a permission.
    StillAsks, ///< Some request is open, perhaps one that is known.
    Answered,  ///< Every request has been.
    ToolEnded,
    SubagentBegan,
    SubagentEnded,
    Stop,
    Failure,
    Interrupt,
    IdlePrompt, ///< The main agent waits for a prompt.
    AtRest,     ///< Nothing at all runs.
    Closed,
};

template <>
struct Names<Happening> {
    static constexpr std::array words{"opened",         "prompt",     "busy",     "tool-began", "question",
                                      "request",        "still-asks", "answered", "tool-ended", "subagent-began",
                                      "subagent-ended", "stop",       "failure",  "interrupt",  "idle-prompt",
                                      "at-rest",        "closed"};
};

/// One use of a tool. No agent gives all of these in every event.
struct ToolCall {
    QString subagent; ///< Empty for the main agent.
    QString id;
    QString name;
    QString digest; ///< Of its input.
};

/// A main agent, its subagents and its open requests, from which its status follows.
class Session {
public:
    void take(Happening happening, const ToolCall& call = {});
    Activity activity() const;

private:
    struct OpenCall : ToolCall {
        bool isAsking = false;
        bool wasRequested = false;
    };

    void noteWork(const ToolCall& call);
    void begin(const ToolCall& call, bool isAsking);
    void request(const ToolCall& call);
    void end(const ToolCall& call);
    void finishTurn(const QString& subagent, Activity outcome);
    void stopAll(Activity outcome);
    bool isAsking() const;

    Activity m_main = Activity::Idle;
    bool m_wasInterrupted = false;
    /// With whether its start was reported. One whose start was not cannot be trusted to report its end.
    QHash<QString, bool> m_subagents;
    QList<OpenCall> m_calls; ///< The latest first.
};

} // namespace petyard

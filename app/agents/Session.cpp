#include "agents/Session.h"

namespace petyard {
namespace {

/// Calls whose end is never reported must not pile up.
constexpr qsizetype mostOpenCalls = 128;
constexpr qsizetype mostSubagents = 256;

/// What one of them leaves out does not count.
bool agrees(const QString& one, const QString& other)
{
    return one.isEmpty() || other.isEmpty() || one == other;
}

bool mayBeSameCall(const ToolCall& one, const ToolCall& other)
{
    if (!one.id.isEmpty() && !other.id.isEmpty())
        return one.id == other.id && one.subagent == other.subagent;
    return one.subagent == other.subagent && agrees(one.name, other.name) && agrees(one.digest, other.digest);
}

} // namespace

void Session::take(Happening happening, const ToolCall& call)
{
    switch (happening) {
    case Happening::Opened:
        break;
    case Happening::Prompt:
    case Happening::SubagentBegan:
        m_calls.removeIf([&call](const OpenCall& open) { return open.subagent == call.subagent; });
        noteWork(call);
        if (m_subagents.contains(call.subagent))
            m_subagents[call.subagent] = true;
        break;
    case Happening::Busy:
        noteWork(call);
        break;
    case Happening::ToolBegan:
    case Happening::Question:
        begin(call, happening == Happening::Question);
        break;
    case Happening::StillAsks:
    case Happening::Request:
        if (happening == Happening::Request || !isAsking())
            request(call);
        break;
    case Happening::Answered:
        for (OpenCall& open : m_calls)
            open.isAsking = false;
        break;
    case Happening::ToolEnded:
        end(call);
        break;
    case Happening::SubagentEnded:
    case Happening::Stop:
    case Happening::Failure:
        finishTurn(call.subagent, happening == Happening::Failure ? Activity::Error : Activity::Done);
        break;
    case Happening::IdlePrompt:
        if (m_main == Activity::Working && !isAsking())
            stopAll(Activity::Idle);
        break;
    case Happening::Interrupt:
        stopAll(activity() == Activity::Done || activity() == Activity::Error ? m_main : Activity::Idle);
        break;
    case Happening::AtRest:
    case Happening::Closed:
        stopAll(m_main == Activity::Working ? Activity::Idle : m_main);
        break;
    }
    if (m_calls.size() > mostOpenCalls)
        m_calls.removeLast();
}

Activity Session::activity() const
{
    if (isAsking())
        return Activity::Waiting;
    return std::max(m_main, m_subagents.isEmpty() ? Activity::Idle : Activity::Working);
}

void Session::noteWork(const ToolCall& call)
{
    m_wasInterrupted = false;
    if (call.subagent.isEmpty())
        m_main = Activity::Working;
    else if (m_subagents.size() < mostSubagents)
        m_subagents.insert(call.subagent, m_subagents.value(call.subagent));
}

void Session::begin(const ToolCall& call, bool isAsking)
{
    noteWork(call);
    // A request that named no call is over once its agent goes on.
    m_calls.removeIf([&call](const OpenCall& open) {
        return open.wasRequested && open.subagent == call.subagent && open.id.isEmpty() && open.digest.isEmpty();
    });
    m_calls.prepend({call, isAsking});
}

void Session::request(const ToolCall& call)
{
    const auto latest = [this](const auto& fits) {
        return std::ranges::find_if(m_calls,
                                    [&fits](const OpenCall& open) { return !open.wasRequested && fits(open); });
    };
    // A request seldom has its call's id, and another hook may have changed the input.
    auto found = latest([&call](const OpenCall& open) { return mayBeSameCall(open, call); });
    if (found == m_calls.end() && call.id.isEmpty())
        found = latest([&call](const OpenCall& open) {
            return call.name.isEmpty() || (open.name == call.name && open.subagent == call.subagent);
        });
    if (found == m_calls.end()) {
        noteWork(call);
        m_calls.prepend({call, true, true});
    } else {
        found->isAsking = found->wasRequested = true;
    }
}

void Session::end(const ToolCall& call)
{
    // An interrupted tool reports its end a moment later.
    if (m_wasInterrupted)
        return;
    noteWork(call);
    auto found = call.id.isEmpty() ? m_calls.end() : std::ranges::find(m_calls, call.id, &ToolCall::id);
    if (found == m_calls.end())
        found = std::ranges::find_if(m_calls, [&call](const OpenCall& open) { return mayBeSameCall(open, call); });
    if (found != m_calls.end())
        m_calls.erase(found);
}

void Session::finishTurn(const QString& subagent, Activity outcome)
{
    m_calls.removeIf([&subagent](const OpenCall& open) { return open.subagent == subagent; });
    if (subagent.isEmpty()) {
        m_main = outcome;
        m_subagents.removeIf([](QHash<QString, bool>::iterator entry) { return !entry.value(); });
    } else {
        m_subagents.remove(subagent);
    }
}

void Session::stopAll(Activity outcome)
{
    *this = {};
    m_main = outcome;
    m_wasInterrupted = outcome == Activity::Idle;
}

bool Session::isAsking() const
{
    return std::ranges::any_of(m_calls, &OpenCall::isAsking);
}

} // namespace petyard

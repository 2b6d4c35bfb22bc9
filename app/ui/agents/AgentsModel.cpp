#include "ui/agents/AgentsModel.h"

#include "agents/Dialect.h"
#include "agents/HookFile.h"
#include "home/Lookup.h"
#include "home/agents/AgentCommands.h"

namespace petyard {
namespace {

QVariantMap agentRow(const Home& home, Agent agent)
{
    const std::optional<Dialect> dialect = Dialect::of(agent);
    const HookCheck hooks = checkHooks(agent);
    const Friend* keeper = keeperOf(home, agent);
    return {{"agent", nameOf(agent)},
            {"title", titleOf(agent)},
            {"hooks", dialect ? nameOf(hooks.state) : QString()},
            {"problem", hooks.problem},
            {"advice", dialect ? dialect->afterInstalling : QString()},
            {"keeperName", keeper != nullptr ? keeper->name : QString()},
            {"assignedId", keeper != nullptr && keeper->agents.contains(agent) ? keeper->id : QString()}};
}

/// Each command once, with its events, since the panel is narrow. `wording` takes the two.
QStringList paragraphsOn(const QList<HookEdit::Entry>& entries, const QString& wording)
{
    QMap<QString, QStringList> events;
    for (const HookEdit::Entry& entry : entries)
        events[entry.command].append(entry.event);
    QStringList paragraphs;
    for (const QString& command : events.keys())
        paragraphs.append(wording.arg(command, events[command].join(", ")));
    return paragraphs;
}

Agent agentCalled(const QString& word)
{
    return fromName<Agent>(word).value_or(Agent::Mcp);
}

} // namespace

AgentsModel::AgentsModel()
    : KeyedListModel({"agent", "title", "hooks", "problem", "advice", "keeperName", "assignedId"})
{
}

void AgentsModel::setApp(App* app)
{
    if (std::exchange(m_app, app) == app || app == nullptr)
        return;
    for (const auto signal : {&Home::friendsChanged, &Home::shelfChanged, &Home::looksChanged})
        connect(&app->home(), signal, this, &AgentsModel::refresh);
    refresh();
    emit appChanged();
}

QString AgentsModel::mcpCommand() const
{
    return petyard::mcpCommand();
}

void AgentsModel::refresh()
{
    QList<QVariantMap> rows;
    for (size_t index = 0; m_app != nullptr && index < Names<Agent>::words.size(); ++index)
        rows.append(agentRow(m_app->home(), static_cast<Agent>(index)));
    setRows(rows);
}

QString AgentsModel::preview(const QString& agent, bool installs)
{
    refresh();
    const Result<HookEdit> edit = m_app->ask(EditHooks{agentCalled(agent), installs, true});
    if (!edit)
        return {};
    if (!edit->changesAnything())
        return tr("%1 needs no change.").arg(edit->path);
    return (QStringList{tr("In %1").arg(edit->path)} + paragraphsOn(edit->removed, tr("− %1\nfrom %2")) +
            paragraphsOn(edit->added, tr("+ %1\non %2")) + QStringList{tr("Everything else in it stays.")})
        .join("\n\n");
}

void AgentsModel::editHooks(const QString& agent, bool installs)
{
    m_app->attempt(EditHooks{agentCalled(agent), installs});
}

void AgentsModel::assign(const QString& agent, const QString& friendId)
{
    for (Friend pal : QList(m_app->home().friends())) {
        const bool hadIt = pal.agents.removeAll(agentCalled(agent)) > 0;
        if (pal.id == friendId)
            pal.agents.append(agentCalled(agent));
        // Giving an agent to one friend takes it from the other.
        if (friendId.isEmpty() ? hadIt : pal.id == friendId)
            m_app->change(pal.id, {.agents = pal.agents});
    }
}

void AgentsModel::sendTestEvent(const QString& agent)
{
    const Run test{.agent = agentCalled(agent),
                   .session = "test",
                   .activity = Activity::Done,
                   .project = titleOf(agentCalled(agent)),
                   .text = tr("this is a test")};
    if (const Result<Showing> showing = m_app->ask(ReportStatus{test}); showing && !showing->isShown)
        emit m_app->news(tr("%1 has the event").arg(showing->pal.name), tr("They are out of sight just now."));
}

} // namespace petyard

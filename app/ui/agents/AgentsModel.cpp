#include "ui/agents/AgentsModel.h"

#include "agents/Dialect.h"
#include "agents/HookFile.h"
#include "home/Lookup.h"

#include <QJsonArray>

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
QStringList paragraphsOn(const QJsonArray& entries, const QString& wording)
{
    QMap<QString, QStringList> events;
    for (const QJsonValue entry : entries)
        events[entry["command"].toString()].append(entry["event"].toString());
    QStringList paragraphs;
    for (const QString& command : events.keys())
        paragraphs.append(wording.arg(command, events[command].join(", ")));
    return paragraphs;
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
    return hookProgram() + " mcp";
}

void AgentsModel::refresh()
{
    QList<QVariantMap> rows;
    for (size_t index = 0; m_app != nullptr && index < Names<Agent>::words.size(); ++index)
        rows.append(agentRow(m_app->home(), static_cast<Agent>(index)));
    setRows(rows);
}

QString AgentsModel::preview(const QString& action, const QString& agent)
{
    refresh();
    const QJsonValue edit = ask({"hooks", {action, agent}, {{"preview", true}}});
    if (edit.isNull())
        return {};
    const QString path = edit["path"].toString();
    if (!edit["changed"].toBool())
        return tr("%1 needs no change.").arg(path);
    return (QStringList{tr("In %1").arg(path)} + paragraphsOn(edit["removed"].toArray(), tr("− %1\nfrom %2")) +
            paragraphsOn(edit["added"].toArray(), tr("+ %1\non %2")) + QStringList{tr("Everything else in it stays.")})
        .join("\n\n");
}

void AgentsModel::assign(const QString& agent, const QString& friendId)
{
    for (const Friend& pal : QList(m_app->home().friends())) {
        QStringList agents;
        for (const Agent held : pal.agents)
            agents.append(nameOf(held));
        const bool hadIt = agents.removeAll(agent) > 0;
        if (pal.id == friendId)
            agents.append(agent);
        // Giving an agent to one friend takes it from the other.
        if (friendId.isEmpty() ? hadIt : pal.id == friendId)
            m_app->run("set", {pal.id, "agents=" + agents.join(',')});
    }
}

void AgentsModel::sendTestEvent(const QString& agent)
{
    const QString title = titleOf(fromName<Agent>(agent).value_or(Agent::Mcp));
    const QJsonValue answer = ask({"status",
                                   {nameOf(Activity::Done), tr("this is a test")},
                                   {{"agent", agent}, {"session", "test"}, {"project", title}}});
    if (answer["shown"] == false)
        emit m_app->news(tr("%1 has the event").arg(answer["name"].toString()), tr("They are out of sight just now."));
}

QJsonValue AgentsModel::ask(const Request& request)
{
    const auto answer = std::make_shared<Reply>();
    m_app->start(request, [answer](const Reply& reply) { *answer = reply; });
    if (answer->code != Reply::Success)
        emit m_app->problem(tr("That did not work"), answer->error);
    return answer->value;
}

} // namespace petyard

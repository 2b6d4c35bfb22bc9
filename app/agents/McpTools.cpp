#include "agents/McpTools.h"

#include "agents/Activity.h"
#include "agents/HookEvent.h"
#include "core/Text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

namespace petyard {
namespace {

struct McpTool {
    /// Every parameter is a string.
    struct Parameter {
        QString name;
        QString description;
        bool isRequired = false;
        QStringList choices;
    };

    QString name;
    QString verb;
    QString description;
    QList<Parameter> parameters; ///< The command's arguments in order, and `friend`.
};

/// Not translated: a model reads these.
const QList<McpTool>& toolTable()
{
    static const McpTool::Parameter who{"friend", "An id or name from list_pets. Leave it out for the usual friend."};
    static const QList<McpTool> table{
        {"list_pets", "friends", "List the user's Petyard friends, and the status that each shows."},
        {"set_pet_state",
         "status",
         "Have a friend act out how your work is going. Use waiting when you need the user, and idle to clear it.",
         {{"state", "How the work is going.", true, namesOf<Activity>()},
          {"text", "A few words for the friend's bubble, up to 200 characters."},
          who}},
        {"say",
         "say",
         "Have a friend say something in a speech bubble for a few seconds.",
         {{"text", "A short sentence of plain text.", true}, who}},
        {"react", "react", "Have a friend wave or jump.", {{"reaction", "What to do.", true, {"wave", "jump"}}, who}},
    };
    return table;
}

Status checkToolArguments(const McpTool& tool, const QJsonObject& arguments)
{
    for (const McpTool::Parameter& parameter : tool.parameters) {
        const QJsonValue value = arguments[parameter.name];
        if (!value.isString() && (parameter.isRequired || !(value.isUndefined() || value.isNull())))
            return Error{Text::tr("\"%1\" must be a string.").arg(parameter.name)};
    }
    for (const QString& name : arguments.keys()) {
        if (std::ranges::find(tool.parameters, name, &McpTool::Parameter::name) == tool.parameters.end())
            return Error{Text::tr("%1 has no argument \"%2\".").arg(tool.name, shortened(name, 80))};
    }
    return Done{};
}

Reply listPets(const AskCommand& ask)
{
    Reply reply = ask({"friends"});
    const QJsonArray friends = reply.value.toArray();
    QJsonArray pets;
    for (const QJsonValue pal : friends) {
        // A persona, and what a friend calls the user, are none of a client's business.
        QJsonObject pet;
        for (const char* key : {"id", "name", "pet", "place", "status", "agents", "parked"})
            pet[key] = pal[key];
        pets.append(pet);
    }
    reply.value = QJsonObject{{"pets", pets}};
    return reply;
}

Reply runTool(const McpTool& tool, const QJsonObject& arguments, const AskCommand& ask)
{
    if (const Status checked = checkToolArguments(tool, arguments); !checked)
        return Reply::refusal(checked.error());
    if (tool.verb == "friends")
        return listPets(ask);

    Request request{tool.verb};
    for (const McpTool::Parameter& parameter : tool.parameters) {
        const QString value = arguments[parameter.name].toString();
        if (parameter.name != "friend")
            request.arguments.append(value);
        else if (!value.isEmpty())
            request.options["friend"] = value;
    }
    if (tool.verb == "status") {
        // The folder stands for the session, so that a client which restarts can clear what it left.
        const QString folder = QDir::currentPath();
        request.options["agent"] = nameOf(Agent::Mcp);
        request.options["project"] = projectName(folder);
        request.options["origin"] = Origin::here().toJson();
        request.options["session"] =
            QString::fromLatin1(QCryptographicHash::hash(folder.toUtf8(), QCryptographicHash::Sha256).toHex());
    } else if (!request.options.contains("friend")) {
        const QJsonArray friends = ask({"friends"}).value.toArray();
        for (const QJsonValue pal : friends) {
            if (pal["agents"].toArray().contains(nameOf(Agent::Mcp)) && !pal["parked"].toBool())
                request.options["friend"] = pal["id"];
        }
    }
    return ask(request);
}

} // namespace

QJsonArray mcpTools()
{
    QJsonArray tools;
    for (const McpTool& tool : toolTable()) {
        QJsonObject properties;
        QJsonArray required;
        for (const McpTool::Parameter& parameter : tool.parameters) {
            QJsonObject property{{"type", "string"}, {"description", parameter.description}};
            if (!parameter.choices.isEmpty())
                property["enum"] = QJsonArray::fromStringList(parameter.choices);
            properties[parameter.name] = property;
            if (parameter.isRequired)
                required.append(parameter.name);
        }
        const QJsonObject schema{
            {"type", "object"}, {"properties", properties}, {"required", required}, {"additionalProperties", false}};
        const QJsonObject hints{
            {"readOnlyHint", tool.verb == "friends"}, {"destructiveHint", false}, {"openWorldHint", false}};
        tools.append(QJsonObject{
            {"name", tool.name}, {"description", tool.description}, {"inputSchema", schema}, {"annotations", hints}});
    }
    return tools;
}

std::optional<QJsonObject> callMcpTool(const QString& name, const QJsonObject& arguments, const AskCommand& ask)
{
    const auto tool = std::ranges::find(toolTable(), name, &McpTool::name);
    if (tool == toolTable().end())
        return std::nullopt;
    const Reply reply = runTool(*tool, arguments, ask);
    const bool failed = reply.code != Reply::Success;
    const QString text =
        failed ? reply.error : QString::fromUtf8(QJsonDocument(reply.value.toObject()).toJson(QJsonDocument::Compact));
    QJsonObject result{{"content", QJsonArray{QJsonObject{{"type", "text"}, {"text", text}}}}, {"isError", failed}};
    if (!failed)
        result["structuredContent"] = reply.value;
    return result;
}

} // namespace petyard

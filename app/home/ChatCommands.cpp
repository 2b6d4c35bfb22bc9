#include "core/Text.h"
#include "home/Conversations.h"
#include "home/Handlers.h"
#include "home/Lookup.h"
#include "petfile/Files.h"
#include "petfile/Writing.h"
#include "store/ChatTables.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace petyard {
namespace {

constexpr int mostTurns = 12;

QJsonObject reportMessage(const Message& message)
{
    QJsonObject entry{{"from", nameOf(message.from)},
                      {"text", message.text},
                      {"at", QDateTime::fromMSecsSinceEpoch(message.at).toUTC().toString(Qt::ISODateWithMs)}};
    if (message.from == Sender::Friend)
        entry["model"] = message.model.isEmpty() ? QJsonValue() : QJsonValue(message.model);
    if (message.cutShort)
        entry["cutShort"] = true;
    if (!message.guest.isEmpty())
        entry["by"] = message.guestName;
    return entry;
}

QJsonArray reportMessages(const QList<Message>& messages)
{
    QJsonArray list;
    for (const Message& message : messages)
        list.append(reportMessage(message));
    return list;
}

QString transcriptOf(const Friend& pal, const QList<Message>& messages)
{
    QString text;
    for (const Message& message : messages) {
        const QString friendsName = message.guest.isEmpty() ? pal.name : message.guestName;
        text += QString("[%1] %2: %3\n")
                    .arg(QDateTime::fromMSecsSinceEpoch(message.at).toString("yyyy-MM-dd HH:mm"),
                         message.from == Sender::User ? Text::tr("You") : friendsName,
                         QString(message.text).replace('\n', "\n    "));
    }
    return text;
}

/// A talk that broke off is a refusal, and says that its beginning is saved all the same.
Reply replyAfterTalk(const QList<Message>& said, const QJsonValue& value, const std::optional<Error>& fault)
{
    if (!fault)
        return Reply::success(value);
    if (said.isEmpty())
        return Reply::refusal(*fault);
    return {Reply::Refused, value, fault->message + ' ' + Text::tr("What was said until then is kept.")};
}

/// `otherwise` if the option was not given.
Result<int> countOption(const Call& call, const QString& name, int most, int otherwise)
{
    if (!call.request.options.contains(name))
        return otherwise;
    const int count = call.request.options[name].toVariant().toInt();
    if (count < 1 || count > most)
        return Error{Text::tr("--%1 is a whole number from 1 to %2.").arg(name).arg(most)};
    return count;
}

void chatBetween(const Call& call, const Friend& opener, const QString& topic)
{
    const Result<Friend> other = lookUpFriend(*call.home, call.request.options["with"].toString());
    const Result<int> turns = countOption(call, "turns", mostTurns, 0);
    if (!other || !turns)
        return call.reply(Reply::refusal(other ? turns.error() : other.error()));
    const Conversations::Duet duet{opener.id, other->id, shortened(topic, Message::longestFromUser), *turns,
                                   call.app != nullptr};
    call.home->conversations().startDuet(duet, [reply = call.reply, names = QStringList{opener.name, other->name}](
                                                   const QList<Message>& said, const std::optional<Error>& fault) {
        QJsonArray list;
        for (const Message& message : said) {
            QJsonObject entry = reportMessage(message);
            entry["by"] = names[list.size() % 2];
            list.append(entry);
        }
        reply(replyAfterTalk(said, said.isEmpty() ? QJsonValue() : list, fault));
    });
}

void runChat(const Call& call)
{
    const Result<Friend> pal = lookUpFriend(*call.home, call.request.arguments.first());
    if (!pal)
        return call.reply(Reply::refusal(pal.error()));
    const QJsonObject& options = call.request.options;
    const QString text = call.request.arguments.mid(1).join(' ');
    Conversations& conversations = call.home->conversations();
    const auto done = [reply = call.reply](const QList<Message>& said, const std::optional<Error>& fault) {
        reply(replyAfterTalk(said, reportMessage(said.value(0)), fault));
    };
    if (options.contains("with"))
        return chatBetween(call, *pal, text);
    if (options["stop"].toBool()) {
        conversations.stop(pal->id);
        return call.reply(Reply::success());
    }
    if (options["retry"].toBool())
        return conversations.retry(pal->id, done);
    if (call.request.arguments.size() < 2)
        return call.reply(Reply::wrongUsage(Text::tr("An argument is missing.")));
    conversations.send(pal->id, text, done);
}

void showHistory(const Call& call)
{
    const Result<Friend> pal = lookUpFriend(*call.home, call.request.arguments.first());
    const Result<int> last = countOption(call, "last", std::numeric_limits<int>::max(), -1);
    if (!pal || !last)
        return call.reply(Reply::refusal(pal ? last.error() : pal.error()));
    const Result<QList<Message>> messages =
        loadMessages(call.home->database(), pal->id, *last, call.request.options["search"].toString());
    call.reply(messages ? Reply::success(reportMessages(*messages)) : Reply::refusal(messages.error()));
}

void exportHistory(const Call& call)
{
    const Result<Friend> pal = lookUpFriend(*call.home, call.request.arguments.first());
    const Result<QList<Message>> messages = pal ? loadMessages(call.home->database(), pal->id) : pal.error();
    if (!messages)
        return call.reply(Reply::refusal(messages.error()));
    const QString path = call.request.arguments.last();
    if (QFileInfo::exists(path) && !call.request.options["replace"].toBool())
        return call.reply(Reply::refusal({Text::tr("%1 is there already. --replace writes over it.").arg(path)}));
    const Checked<Done> written =
        writeFile(path, path.endsWith(".json", Qt::CaseInsensitive) ? QJsonDocument(reportMessages(*messages)).toJson()
                                                                    : transcriptOf(*pal, *messages).toUtf8());
    call.reply(written ? Reply::success(QJsonObject{{"path", path}, {"messages", messages->size()}})
                       : Reply::refusal({written.error().text()}));
}

void eraseHistory(const Call& call)
{
    const Result<Friend> pal = lookUpFriend(*call.home, call.request.arguments.first());
    const Status erased = pal ? call.home->conversations().erase(pal->id) : pal.error();
    call.reply(erased ? Reply::success() : Reply::refusal(erased.error()));
}

} // namespace

QList<Command> chatCommands()
{
    using Needs = Command::Needs;
    using Arguments = Command::Arguments;
    // clang-format off
    return {
        {"chat", "FRIEND TEXT | --retry | --stop | --with FRIEND [--turns N] [TOPIC]",
         Text::tr("Talk to a friend, or have two friends talk"),
         1, Command::many, runChat, Needs::Home, Arguments::Words,
         {{"retry", ""}, {"stop", ""}, {"with", "FRIEND"}, {"turns", "N"}}, {}, true},
        {"history", "FRIEND [--search TEXT] [--last N]", Text::tr("Show a friend's conversation"),
         1, 1, showHistory, Needs::Home, Arguments::Words, {{"search", "TEXT"}, {"last", "N"}}},
        {"export-history", "FRIEND FILE [--replace]", Text::tr("Write it as text, or as a .json"),
         2, 2, exportHistory, Needs::Home, Arguments::PetAndPath, {{"replace", ""}}},
        {"erase-history", "FRIEND", Text::tr("Erase it for good"),
         1, 1, eraseHistory},
        {"provider", "add|list|remove|models|test [NAME] [--type ollama|openai] [--url URL] [--model MODEL] "
                     "[--key - | --key-env VARIABLE] [--timeout SECONDS] [--replace]",
         Text::tr("Manage the models that friends can talk through"),
         0, 2, handlers::provider, Needs::Home, Arguments::Words,
         {{"type", "TYPE"}, {"url", "URL"}, {"model", "MODEL"}, {"key", "-"}, {"key-env", "VARIABLE"},
          {"timeout", "SECONDS"}, {"replace", ""}}, {}, true},
    };
    // clang-format on
}

} // namespace petyard

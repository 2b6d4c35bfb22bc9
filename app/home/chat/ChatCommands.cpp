#include "home/chat/ChatCommands.h"

#include "core/Text.h"
#include "home/Lookup.h"
#include "home/chat/Conversations.h"

#include <QJsonArray>

namespace petyard {
namespace {

constexpr int mostTurns = 12;

Conversations::Ending endingWith(const Then<Said>& then, const QStringList& speakers = {})
{
    return [then, speakers](const QList<Message>& said, const std::optional<Error>& fault) {
        fault&& said.isEmpty() ? then(*fault) : then(Said{said, fault, speakers});
    };
}

/// A talk that broke off is a refusal, and says that its beginning is saved all the same.
Reply replyAfterTalk(const Said& said)
{
    QJsonArray turns;
    for (const Message& message : said.messages) {
        QJsonObject entry = reportMessage(message);
        entry["by"] = said.speakers.value(turns.size() % 2);
        turns.append(entry);
    }
    const QJsonValue value = said.speakers.isEmpty() ? QJsonValue(reportMessage(said.messages.value(0))) : turns;
    if (!said.fault)
        return Reply::success(value);
    return {Reply::Refused, value, said.fault->message + ' ' + Text::tr("What was said until then is kept.")};
}

void runChat(const Call& call)
{
    const QString who = call.word(0);
    if (const std::optional<QString> other = call.option("with"))
        return call.answer(StartDuet{who, *other, call.text(1), call.number("turns"), call.app != nullptr},
                           replyAfterTalk);
    if (call.flag("stop"))
        return call.answer(StopReply{who});
    if (call.flag("retry"))
        return call.answer(RetryReply{who}, replyAfterTalk);
    if (call.request.arguments.size() < 2 && lookUpFriend(*call.home, who))
        return call.reply(Reply::wrongUsage(Text::tr("An argument is missing.")));
    call.answer(SendMessage{who, call.text(1)}, replyAfterTalk);
}

void runHistory(const Call& call)
{
    call.answer(ReadHistory{call.word(0), call.option("search").value_or(""), call.number("last"), compactItems},
                [](const EncodedHistory& history) { return Reply::list('[' + history.pages.join(',') + ']'); });
}

void runExportHistory(const Call& call)
{
    call.answer(ExportHistory{call.word(0), call.word(1), call.flag("replace")},
                [path = call.word(1)](qsizetype count) {
                    return QJsonObject{{"path", path}, {"messages", count}};
                });
}

/// A message keeps its lines, and loses what could steer a terminal.
QString linesOf(const QJsonValue& message)
{
    QString text;
    for (const QString& line : message["text"].toString().split('\n'))
        text += singleLine(line) + '\n';
    return text;
}

QString talkOf(const QJsonValue& value)
{
    if (!value.isArray())
        return linesOf(value);
    const QJsonArray messages = value.toArray();
    QString text;
    for (const QJsonValue message : messages) {
        const QDateTime at = QDateTime::fromString(message["at"].toString(), Qt::ISODate).toLocalTime();
        const QString speaker =
            message["by"].toString(message["from"] == "user" ? Text::tr("You") : Text::tr("Friend"));
        text += QString("[%1] %2: %3").arg(at.toString("yyyy-MM-dd HH:mm"), singleLine(speaker), linesOf(message));
    }
    return text;
}

} // namespace

void SendMessage::run(const Context& context, const Then<Said>& then) const
{
    const Result<Friend> pal = lookUpFriend(*context.home, who);
    pal ? context.home->conversations().send(pal->id, text, context.app, endingWith(then)) : then(pal.error());
}

void RetryReply::run(const Context& context, const Then<Said>& then) const
{
    const Result<Friend> pal = lookUpFriend(*context.home, who);
    pal ? context.home->conversations().retry(pal->id, endingWith(then)) : then(pal.error());
}

Status StopReply::run(const Context& context) const
{
    const Result<Friend> pal = lookUpFriend(*context.home, who);
    if (!pal)
        return pal.error();
    context.home->conversations().stop(pal->id);
    return Done{};
}

void StartDuet::run(const Context& context, const Then<Said>& then) const
{
    const Result<Friend> opener = lookUpFriend(*context.home, who);
    const Result<Friend> partner = opener ? lookUpFriend(*context.home, other) : opener;
    if (const Status fits = partner ? checkCount("turns", turns, mostTurns) : partner.error(); !fits)
        return then(fits.error());
    context.home->conversations().startDuet(
        {opener->id, partner->id, shortened(topic, Message::longestFromUser), turns.value_or(0), paced},
        endingWith(then, {opener->name, partner->name}));
}

QList<Command> chatCommands()
{
    using namespace takes;
    return {
        {.verb = "chat",
         .parameters = {word("FRIEND"), optional(many(word("TEXT"))), flag("retry"), flag("stop"),
                        option("with", "FRIEND"), option("turns", "N")},
         .usage = "FRIEND TEXT | --retry | --stop | --with FRIEND [--turns N] [TOPIC]",
         .summary = Text::tr("Talk to a friend, or have two friends talk"),
         .run = runChat,
         .prose = talkOf,
         .isSlow = true},
        {.verb = "history",
         .parameters = {word("FRIEND"), option("search", "TEXT"), option("last", "N")},
         .summary = Text::tr("Show a friend's conversation"),
         .run = runHistory,
         .prose = talkOf,
         .isSlow = true},
        {.verb = "export-history",
         .parameters = {word("FRIEND"), path("FILE"), flag("replace")},
         .summary = Text::tr("Write it as text, or as a .json"),
         .run = runExportHistory,
         .prose = saying(Text::tr("Wrote %1.\n"), "path"),
         .isSlow = true},
        {.verb = "erase-history",
         .parameters = {word("FRIEND")},
         .summary = Text::tr("Erase it for good"),
         .run = [](const Call& call) { call.answer(EraseHistory{call.word(0)}); }},
    };
}

} // namespace petyard

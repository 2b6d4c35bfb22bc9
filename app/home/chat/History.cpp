#include "home/chat/History.h"

#include "core/Text.h"
#include "home/Lookup.h"
#include "home/chat/Conversations.h"
#include "petfile/Writing.h"
#include "store/ChatTables.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace petyard {
namespace {

/// A few milliseconds' worth.
constexpr int historyPageSize = 500;
constexpr int anyCount = std::numeric_limits<int>::max();

QByteArray itemsOf(const QList<Message>& messages, QJsonDocument::JsonFormat format)
{
    QJsonArray list;
    for (const Message& message : messages)
        list.append(reportMessage(message));
    const QByteArray json = QJsonDocument(list).toJson(format);
    return format == QJsonDocument::Compact ? json.sliced(1).chopped(1) : json.sliced(2).chopped(3);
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

/// From the newest page back. `request.who` is an id.
void readPages(Home& home, const ReadHistory& request, qint64 beforeId, EncodedHistory history,
               const Then<EncodedHistory>& then)
{
    const int wanted = std::min(historyPageSize, request.last.value_or(anyCount) - static_cast<int>(history.messages));
    const Result<QList<Message>> page = loadMessages(home.database(), request.who, wanted, request.search, beforeId);
    if (!page)
        return then(page.error());
    history.messages += page->size();
    if (page->size() < historyPageSize) {
        if (!page->isEmpty())
            history.pages.prepend(request.encode(*page));
        return then(history);
    }
    home.readings().run(
        &home, [encode = request.encode, page] { return encode(*page); },
        [&home, request, oldest = page->first().id, history, then](const QByteArray& encoded) {
            readPages(home, request, oldest, {QByteArrayList{encoded} + history.pages, history.messages}, then);
        });
}

Result<qsizetype> writeHistory(const QString& path, const EncodedHistory& history, bool isJson)
{
    const QByteArray ending = history.pages.isEmpty() ? "]\n" : "\n]\n";
    const Checked<Done> written =
        writeFile(path, isJson ? "[\n" + history.pages.join(",\n") + ending : history.pages.join());
    if (!written)
        return Error{written.error().text()};
    return history.messages;
}

} // namespace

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

QByteArray compactItems(const QList<Message>& messages)
{
    return itemsOf(messages, QJsonDocument::Compact);
}

Status checkCount(const QString& option, std::optional<int> count, int most)
{
    if (count && (*count < 1 || *count > most))
        return Error{Text::tr("--%1 is a whole number from 1 to %2.").arg(option).arg(most)};
    return Done{};
}

void ReadHistory::run(const Context& context, const Then<EncodedHistory>& then) const
{
    const Result<Friend> pal = lookUpFriend(*context.home, who);
    if (const Status fits = pal ? checkCount("last", last, anyCount) : pal.error(); !fits)
        return then(fits.error());
    readPages(*context.home, {pal->id, search, last, encode}, std::numeric_limits<qint64>::max(), {}, then);
}

void ExportHistory::run(const Context& context, const Then<qsizetype>& then) const
{
    const Result<Friend> pal = lookUpFriend(*context.home, who);
    if (!pal)
        return then(pal.error());
    if (QFileInfo::exists(path) && !replaces)
        return then(Error{Text::tr("%1 is there already. --replace writes over it.").arg(path)});
    const bool isJson = path.endsWith(".json", Qt::CaseInsensitive);
    const auto encode = [isJson, pal](const QList<Message>& page) {
        return isJson ? itemsOf(page, QJsonDocument::Indented) : transcriptOf(*pal, page).toUtf8();
    };
    const auto write = [home = context.home, to = path, isJson, then](const Result<EncodedHistory>& history) {
        if (!history)
            return then(history.error());
        home->readings().run(
            home, [to, history, isJson] { return writeHistory(to, *history, isJson); }, then);
    };
    ReadHistory{.who = pal->id, .encode = encode}.run(context, write);
}

Status EraseHistory::run(const Context& context) const
{
    const Result<Friend> pal = lookUpFriend(*context.home, who);
    return pal ? context.home->conversations().erase(pal->id) : pal.error();
}

} // namespace petyard

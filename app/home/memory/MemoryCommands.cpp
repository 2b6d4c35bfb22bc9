#include "home/memory/MemoryCommands.h"

#include "chat/Understanding.h"
#include "home/Lookup.h"
#include "home/memory/Recall.h"
#include "store/MemoryTable.h"

#include <QJsonArray>

namespace petyard {
namespace {

Result<Memory> lookUpMemory(Home& home, const Friend& pal, qint64 id)
{
    const Result<QList<Memory>> memories = loadMemories(home.database(), pal.id);
    if (!memories)
        return memories.error();
    const auto found = std::ranges::find(*memories, id, &Memory::id);
    if (found == memories->end())
        return Error{Text::tr("%1 has no such memory.").arg(pal.name)};
    return *found;
}

Result<QString> toldWords(MemoryKind kind, const QString& text)
{
    const QString words = kind == MemoryKind::Birthday ? birthdayIn(text) : visibleLine(text);
    if (words.isEmpty() && kind == MemoryKind::Birthday)
        return Error{Text::tr("Write the birthday so that the month is clear, such as 4 March.")};
    if (words.isEmpty())
        return Error{Text::tr("There is nothing to say.")};
    if (characterCount(words) > Memory::longest)
        return Error{Text::tr("That is over the limit of %1 characters.").arg(Memory::longest)};
    return words;
}

Status announced(Home& home, const Status& written)
{
    home.noteMemoriesChanged();
    return written;
}

void runMemories(const Call& call)
{
    const auto list = [&call](Done) {
        const Result<QList<Memory>> memories = ListMemories{call.word(0)}.run({call.home});
        QJsonArray entries;
        for (const Memory& memory : memories ? *memories : QList<Memory>()) {
            entries.append(
                QJsonObject{{"id", memory.id},
                            {"kind", nameOf(memory.kind)},
                            {"what", memory.what},
                            {"text", subjectOf(memory, call.home->catalog())},
                            {"at", QDateTime::fromMSecsSinceEpoch(memory.at).toUTC().toString(Qt::ISODate)}});
        }
        return memories ? Reply::success(entries) : Reply::refusal(memories.error());
    };
    const QString work = call.word(1).toLower();
    const qsizetype words = call.request.arguments.size();
    const std::optional<MemoryKind> kind = fromName<MemoryKind>(call.word(2));
    const qint64 id = call.word(2).toLongLong();
    if (work.isEmpty())
        call.reply(list({}));
    else if (work == "add" && words > 3 && kind && Memory{*kind}.isTold())
        call.answer(Tell{call.word(0), *kind, call.text(3), {}}, list);
    else if (work == "edit" && words > 3)
        call.answer(Tell{call.word(0), {}, call.text(3), id}, list);
    else if (work == "erase" && words == 3)
        call.answer(EraseMemory{call.word(0), sameWords(call.word(2), "all") ? std::nullopt : std::optional(id)}, list);
    else
        call.reply(Reply::wrongUsage(
            Text::tr("Write: add name|birthday|likes|dislikes TEXT, edit ID TEXT, or erase ID|all.")));
}

} // namespace

Result<QList<Memory>> ListMemories::run(const Context& context) const
{
    const Result<Friend> pal = lookUpFriend(*context.home, who);
    return pal ? loadMemories(context.home->database(), pal->id) : pal.error();
}

Status Tell::run(const Context& context) const
{
    Home& home = *context.home;
    const Result<Friend> pal = lookUpFriend(home, who);
    if (!pal)
        return pal.error();
    const Result<Memory> old = replaces ? lookUpMemory(home, *pal, *replaces) : Memory{kind};
    if (old && !old->isTold())
        return Error{Text::tr("Only what you have told can be changed. What happened can be erased.")};
    const Result<QString> words = old ? toldWords(old->kind, text) : old.error();
    if (!words)
        return words.error();
    return announced(home, home.write([&](Database& database) {
        const Status erased = replaces ? eraseMemories(database, pal->id, replaces) : Done{};
        return erased
                   ? addMemory(database, pal->id, {old->kind, *words, home.epochNow()}, home.settings().keepsHistory())
                   : erased;
    }));
}

Status EraseMemory::run(const Context& context) const
{
    Home& home = *context.home;
    const Result<Friend> pal = lookUpFriend(home, who);
    if (!pal)
        return pal.error();
    if (const Result<Memory> known = id ? lookUpMemory(home, *pal, *id) : Memory(); !known)
        return known.error();
    return announced(home, home.write([&](Database& database) { return eraseMemories(database, pal->id, id); }));
}

Command memoriesCommand()
{
    using namespace takes;
    return {.verb = "memories",
            .parameters = {word("FRIEND"), optional(oneOf({"add", "edit", "erase"})), optional(many(word("TEXT")))},
            .usage = "FRIEND [add KIND TEXT | edit ID TEXT | erase ID|all]",
            .summary = Text::tr("Show or change what a friend remembers"),
            .run = runMemories,
            .prose = listing({"id", "kind", "text"})};
}

} // namespace petyard

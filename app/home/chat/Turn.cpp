#include "home/chat/Turn.h"

#include "chat/Prompt.h"
#include "chat/ReminderWish.h"
#include "core/Durations.h"
#include "home/RunningApp.h"
#include "home/agenda/AgendaCommands.h"
#include "home/chat/Providers.h"
#include "home/memory/Recall.h"
#include "store/ChatTables.h"
#include "store/MemoryTable.h"

namespace petyard {

namespace {

std::optional<MemoryKind> kindTold(const QString& topic)
{
    return topic.startsWith("tell-") ? fromName<MemoryKind>(topic.section('-', 1)) : std::nullopt;
}

/// Asked about one flower, it does not answer about another.
void narrowGift(Home& home, Speaker& speaker, const QString& message)
{
    const Result<QList<Memory>> memories = loadMemories(home.database(), speaker.pal.id);
    for (const Species& flower : home.catalog().chapter(Chapter::Flowers)) {
        if (memories && message.contains(flower.name, Qt::CaseInsensitive)) {
            const bool wasGiven = std::ranges::count(*memories, flower.picture(), &Memory::what) > 0;
            speaker.facts["gift"] = wasGiven ? flower.name.toLower() : QString();
        }
    }
}

QString grant(Home& home, const ReminderWish& wish)
{
    if (!wish.saysWhen())
        return Text::tr(
            "When? Try \"remind me in 20 minutes to stretch\", or \"at 17:30\" for the next time that it is.");
    const Result<Reminder> added = perform(
        {&home}, AddReminder{wish.text.isEmpty() ? Text::tr("It is time!") : wish.text, wish.in, wish.at, wish.every});
    if (!added)
        return added.error().message;
    const QString time = timeForReading(added->due, home.clock().now());
    return added->every > 0
               ? Text::tr("I will remind you every %1, from %2: %3").arg(roughDuration(added->every), time, added->text)
               : Text::tr("I will remind you at %1: %2").arg(time, added->text);
}

} // namespace

Speaker speakerFor(Home& home, const Friend& pal, const QString& guest, const QList<Memory>& unsaved)
{
    const Result<Pet> pet = home.shelf().pet(pal.pet);
    Speaker speaker{pal, pet ? *pet : Pet(), home.scenery(), home.clock().now(), guest};
    if (!guest.isEmpty())
        return speaker;
    const Result<QList<Memory>> memories = loadMemories(home.database(), pal.id);
    recall(speaker, unsaved + (memories ? *memories : QList<Memory>()), home.catalog());
    for (const Surprise& surprise : home.keepsakes().surprises)
        speaker.news = surprise.isDone ? speaker.news : nameOf(surprise.kind);
    return speaker;
}

Heard hear(Home& home, RunningApp* app, const Friend& pal, const QString& message)
{
    const Result<Repertoire> repertoire = Repertoire::load(home.folders().lines());
    if (!repertoire)
        return {};
    const Meaning meaning =
        repertoire->meaningOf(message, lastLineSaid(home.database(), pal.id), home.clock().now().date());
    if (const std::optional<ReminderWish> wish = reminderWishIn(message, home.clock().now().time().hour());
        wish && meaning.topic != "distress")
        return {.outcome = grant(home, *wish)};
    Heard heard{meaning.topic, {}, app != nullptr ? app->doing(pal.id) : QString()};
    if (const std::optional<MemoryKind> kind = kindTold(meaning.topic); kind && !meaning.what.isEmpty())
        heard.told = {*kind, meaning.what, home.epochNow()};
    else if (meaning.topic.startsWith("do-") && (app == nullptr || !app->oblige(pal.id, meaning.topic.section('-', 1))))
        heard.topic = "cannot";
    return heard;
}

Utterance scriptedLines(Home& home, const Speaker& speaker, const QStringList& topics, bool mayAsk)
{
    const Result<Repertoire> repertoire = Repertoire::load(home.folders().lines());
    const Result<Repertoire::Said> said = loadLinesSaid(home.database(), speaker.pal.id);
    if (!repertoire || !said)
        return {.fault = repertoire ? said.error() : repertoire.error()};
    QRandomGenerator& random = *QRandomGenerator::global();
    Utterance utterance{{.from = Sender::Friend, .at = home.epochNow()}, {}, {}};
    for (const QString& topic : topics)
        utterance.lines.append(repertoire->lineOn(topic, speaker, *said, random));
    if (mayAsk && !utterance.lines.last().normalized(QString::NormalizationForm_KC).endsWith('?'))
        utterance.lines.append(repertoire->questionAfter(topics.last(), speaker, *said, random));
    utterance.lines.removeAll(QString());
    utterance.message.text = Repertoire::spoken(utterance.lines.join(' '), speaker);
    return utterance;
}

Utterance scriptedAnswer(Home& home, Speaker speaker, const QString& message, const std::optional<Heard>& heard)
{
    if (!heard) {
        const Result<Repertoire> repertoire = Repertoire::load(home.folders().lines());
        const QString topic = repertoire ? repertoire->meaningOf(message).topic : QString();
        return scriptedLines(home, speaker, {topic.startsWith("do-") ? "any" : topic});
    }
    speaker.doing = heard->doing;
    if (heard->told && heard->told->kind == MemoryKind::Name)
        speaker.pal.callMe.clear();
    if (heard->topic == "liked-gift")
        narrowGift(home, speaker, message);
    return scriptedLines(home, speaker, {heard->topic}, true);
}

Result<ModelCall*> askModel(Home& home, const Speaker& speaker, const QList<Message>& talk, QObject* owner,
                            std::function<void(const Utterance&)> done)
{
    const Result<Provider> provider = lookUpProvider(home, speaker.pal.provider);
    if (!provider)
        return provider.error();
    auto* call = ModelCall::to(*provider, {}, owner);
    QObject::connect(call, &ModelCall::finished, owner,
                     [&home, call, model = provider->modelTitle(), done = std::move(done)] {
                         call->deleteLater();
                         done({{.from = Sender::Friend,
                                .text = call->text(),
                                .at = home.epochNow(),
                                .model = model,
                                .cutShort = call->fault().has_value()},
                               {},
                               call->fault()});
                     });
    call->chat(promptFor(speaker, talk));
    return call;
}

} // namespace petyard

#include "home/chat/Conversations.h"

#include "chat/Prompt.h"
#include "core/Text.h"
#include "home/yard/Earnings.h"
#include "store/ChatTables.h"
#include "store/FriendTable.h"
#include "store/MemoryTable.h"

namespace petyard {

Conversations::Conversations(Home& home) : m_home(home)
{
    connect(&home, &Home::friendsChanged, this, &Conversations::dropLeavers);
}

Conversations::~Conversations()
{
    // Nobody is left to tell, but what has come is saved.
    for (const SharedTalk& talk : std::as_const(m_talks))
        talk->done = [](const auto&, const auto&) {};
    stopAll();
}

void Conversations::send(const QString& friendId, const QString& text, RunningApp* app, Ending done)
{
    const QString asked = text.trimmed();
    if (asked.isEmpty())
        return done({}, Error{tr("There is nothing to say.")});
    if (characterCount(asked) > Message::longestFromUser)
        return done({}, Error{tr("That is over the limit of %1 characters.").arg(Message::longestFromUser)});
    const Result<QList<Message>> history = loadMessages(m_home.database(), friendId, promptMessages);
    if (!history)
        return done({}, history.error());
    if (const SharedTalk talk = begin({friendId}, std::move(done))) {
        talk->asked = asked;
        talk->heard = hear(m_home, app, *m_home.findFriend(friendId), asked);
        answer(talk, *history + QList<Message>{{.text = asked}});
    }
}

void Conversations::retry(const QString& friendId, Ending done)
{
    Result<QList<Message>> history = loadMessages(m_home.database(), friendId, promptMessages);
    if (!history)
        return done({}, history.error());
    if (history->size() < 2 || history->at(history->size() - 2).from != Sender::User)
        return done({}, Error{tr("There is no reply to try again.")});
    if (const SharedTalk talk = begin({friendId}, std::move(done))) {
        talk->replaces = history->takeLast().id;
        answer(talk, *history);
    }
}

void Conversations::stop(const QString& friendId)
{
    interrupt(friendId, {tr("The reply was stopped.")});
}

void Conversations::stopAll()
{
    for (const QString& id : m_talks.keys())
        stop(id);
}

Status Conversations::erase(const QString& friendId)
{
    stop(friendId);
    Status erased = m_home.commit([&friendId](Database& database) {
        Status status = eraseMessages(database, friendId);
        status = status ? saveDraft(database, friendId, {}) : status;
        status = status ? eraseMemories(database, friendId) : status;
        return status ? forgetLinesSaid(database, friendId) : status;
    });
    m_home.noteMemoriesChanged();
    emit changed(friendId);
    if (!erased)
        return erased;
    // The write-ahead log would go on holding the words, and a backup that is reading it keeps it from being emptied.
    m_home.autoBackups().wait();
    m_home.autoBackups().eraseMessagesOf(friendId);
    if (const Status emptied = m_home.database().run("PRAGMA wal_checkpoint(TRUNCATE)"); !emptied)
        m_home.troubles().report(tr("The erased words may still be on the disk"), emptied.error().message);
    return erased;
}

void Conversations::noteReplaced()
{
    for (const Friend& pal : m_home.friends())
        emit changed(pal.id);
}

Conversations::SharedTalk Conversations::begin(const QStringList& friendIds, Ending done)
{
    for (const QString& id : friendIds) {
        const Friend& pal = *m_home.findFriend(id);
        if (pal.dismissed || m_talks.contains(id)) {
            done({}, Error{(pal.dismissed ? tr("%1 has gone home. \"petyard welcome-back\" brings them back.")
                                          : tr("%1 is still talking."))
                               .arg(pal.name)});
            return nullptr;
        }
    }
    auto talk = std::make_shared<Talk>(Talk{.friends = friendIds, .done = std::move(done)});
    for (const QString& id : friendIds)
        m_talks[id] = talk;
    return talk;
}

void Conversations::answer(const SharedTalk& talk, const QList<Message>& history)
{
    const QList<Memory> told = talk->heard && talk->heard->told ? QList{*talk->heard->told} : QList<Memory>();
    utter(talk, speakerFor(m_home, *m_home.findFriend(talk->friends.first()), {}, told), history,
          [this, talk](const Utterance& utterance) { end(talk, utterance.fault); });
}

void Conversations::utter(const SharedTalk& talk, const Speaker& speaker, const QList<Message>& history,
                          const std::function<void(const Utterance&)>& then)
{
    const QString id = speaker.pal.id;
    const auto conclude = [this, talk, id, name = speaker.pal.name, then](Utterance utterance) {
        talk->call = nullptr;
        if (!utterance.message.text.isEmpty()) {
            if (const Status saved = save(*talk, utterance, name); saved)
                talk->said.append(utterance.message);
            else
                utterance = {.fault = saved.error()};
        }
        talk->speaker.clear();
        m_home.noteMemoriesChanged();
        emit replied(id, utterance.message.text);
        then(utterance);
    };
    talk->speaker = id;
    if (talk->heard && !talk->heard->outcome.isEmpty())
        return conclude({{.from = Sender::Friend, .text = talk->heard->outcome, .at = m_home.epochNow()}, {}, {}});
    if (speaker.pal.provider.isEmpty())
        return conclude(talk->script.isEmpty() ? scriptedAnswer(m_home, speaker, history.last().text, talk->heard)
                                               : scriptedTurn(*talk, speaker));

    const Result<ModelCall*> call = askModel(m_home, speaker, history, this, conclude);
    if (!call)
        return conclude({.fault = call.error()});
    talk->call = *call;
    connect(*call, &ModelCall::grew, this, [this, id, call = *call] { emit replying(id, call->text()); });
    for (const QString& listener : std::as_const(talk->friends))
        emit changed(listener);
    emit replying(id, {});
}

Status Conversations::save(const Talk& talk, const Utterance& utterance, const QString& speakerName)
{
    const bool keep = m_home.settings().keepsHistory();
    QList<Friend> closer = rewarded(m_home, {talk.speaker}, Kindness::Chat);
    closer.removeIf([&talk](const Friend& pal) { return talk.asked.isEmpty() || pal.dismissed; });
    return m_home.commit(
        [&](Database& database) {
            Status status = talk.replaces > 0 ? eraseMessages(database, talk.speaker, talk.replaces) : Done{};
            for (const QString& id : talk.friends) {
                QList<Message> messages{utterance.message};
                if (id != talk.speaker)
                    std::tie(messages.first().guest, messages.first().guestName) = std::tie(talk.speaker, speakerName);
                if (!talk.asked.isEmpty())
                    messages.prepend({.text = talk.asked, .at = utterance.message.at});
                status = status ? addMessages(database, id, messages, keep) : status;
            }
            // A model's reply counts as a line, so that no question of the script's is left open.
            const QStringList lines = utterance.lines.isEmpty() ? QStringList{"model"} : utterance.lines;
            status = status ? noteLinesSaid(database, talk.speaker, lines, utterance.message.at) : status;
            if (status && talk.heard && talk.heard->told)
                status = addMemory(database, talk.speaker, *talk.heard->told, keep);
            return status && !closer.isEmpty() ? saveFriend(database, closer.first()) : status;
        },
        QStringList{talk.speaker});
}

void Conversations::end(const SharedTalk& talk, const std::optional<Error>& fault)
{
    for (const QString& id : std::as_const(talk->friends))
        m_talks.remove(id);
    for (const QString& id : std::as_const(talk->friends))
        emit changed(id);
    talk->done(talk->said, fault);
}

void Conversations::interrupt(const QString& friendId, const Error& why)
{
    const SharedTalk talk = talkOf(friendId);
    if (talk && talk->call)
        talk->call->stop(why);
    else if (talk && talk->speaker.isEmpty())
        end(talk, why);
}

void Conversations::dropLeavers()
{
    for (const QString& id : m_talks.keys()) {
        if (const Friend* pal = m_home.findFriend(id); pal != nullptr && pal->dismissed)
            interrupt(id, {tr("%1 went home before the reply was finished.").arg(pal->name)});
    }
}

} // namespace petyard

#include "ui/chat/Chats.h"

#include "chat/Repertoire.h"
#include "core/Text.h"
#include "home/chat/ProviderCommands.h"
#include "store/ChatTables.h"

namespace petyard {
namespace {

/// A bubble is painted whole, so not for every token.
constexpr int bubbleStepMs = 250;
/// More than a bubble can show.
constexpr int bubbleCharacters = 400;
/// A draft is saved once typing has paused for this long.
constexpr int draftPauseMs = 3000;

QString forBubble(const QString& text)
{
    return singleLine(shortened(text, bubbleCharacters));
}

} // namespace

Chats::Chats(const Context& context, Stage& stage) : m_context(context), m_home(*context.home), m_stage(stage)
{
    if (const Result<QHash<QString, QString>> drafts = loadDrafts(m_home.database())) {
        for (const auto& [id, text] : drafts->asKeyValueRange())
            m_desks[id].draft = text;
    }
    m_draftTimer.setSingleShot(true);
    m_draftTimer.setInterval(draftPauseMs);
    connect(&m_draftTimer, &QTimer::timeout, this, &Chats::saveDrafts);
    m_bubbleTimer.setSingleShot(true);
    m_bubbleTimer.setInterval(bubbleStepMs);
    connect(&m_bubbleTimer, &QTimer::timeout, this, &Chats::showGrowth);
    connect(&conversations(), &Conversations::replying, this, [this](const QString& id, const QString& soFar) {
        m_growing[id] = soFar;
        if (!m_bubbleTimer.isActive())
            m_bubbleTimer.start();
    });
    connect(&conversations(), &Conversations::replied, this, [this](const QString& id, const QString& text) {
        m_growing.remove(id);
        m_stage.say(id, forBubble(text));
    });
}

void Chats::setDraft(const QString& friendId, const QString& draft)
{
    if (std::exchange(m_desks[friendId].draft, draft) != draft) {
        noteDraft(friendId);
        emit deskChanged(friendId);
    }
}

void Chats::noteDraft(const QString& friendId)
{
    m_unsaved.insert(friendId);
    m_draftTimer.start();
}

void Chats::saveDrafts()
{
    const QSet<QString> ids = std::exchange(m_unsaved, {});
    if (ids.isEmpty())
        return;
    const Status saved = m_home.write([&](Database& database) {
        Status status = Done{};
        for (const QString& id : ids)
            status = status ? saveDraft(database, id, m_home.settings().keepsHistory() ? desk(id).draft : QString())
                            : status;
        return status;
    });
    if (!saved)
        m_home.troubles().note(saved.error().message);
}

Result<QList<Message>> Chats::latest(const QString& friendId, int count, const QString& search)
{
    return loadMessages(m_home.database(), friendId, count, search);
}

QList<Provider> Chats::providers()
{
    const Result<QList<Provider>> all = perform({&m_home}, ListProviders{});
    return all ? *all : QList<Provider>();
}

Provider Chats::provider(const QString& name)
{
    const Result<Provider> found = lookUpProvider(m_home, name);
    return found ? *found : Provider();
}

QStringList Chats::repliesFor(const QString& friendId, qint64 turn)
{
    const Result<Repertoire> repertoire = Repertoire::load(m_home.folders().lines());
    return repertoire ? repertoire->repliesTo(lastLineSaid(m_home.database(), friendId), turn) : QStringList();
}

void Chats::reply(const QString& friendId, const QString& text)
{
    perform(m_context, SendMessage{friendId, text}, ending(friendId));
}

void Chats::send(const QString& friendId)
{
    if (desk(friendId).draft.trimmed().isEmpty() || conversations().talkOf(friendId))
        return;
    const QString sent = std::exchange(m_desks[friendId].draft, {});
    noteDraft(friendId);
    perform(m_context, SendMessage{friendId, sent}, ending(friendId, sent));
}

void Chats::retry(const QString& friendId)
{
    perform({&m_home}, RetryReply{friendId}, ending(friendId));
}

void Chats::stop(const QString& friendId)
{
    // Only a friend who has gone is refused, and their talk is over.
    std::ignore = perform({&m_home}, StopReply{friendId});
}

void Chats::startDuet(const QString& friendId, const QString& otherId, const QString& topic)
{
    perform({&m_home}, StartDuet{.who = friendId, .other = otherId, .topic = topic.trimmed(), .paced = true},
            ending(friendId));
}

void Chats::erase(const QString& friendId)
{
    const Status erased = perform({&m_home}, EraseHistory{friendId});
    m_desks[friendId].fault = erased ? QString() : erased.error().message;
    emit deskChanged(friendId);
}

Then<Said> Chats::ending(const QString& friendId, const QString& sent)
{
    m_desks[friendId].fault.clear();
    emit deskChanged(friendId);
    return [self = QPointer(this), friendId, sent](const Result<Said>& said) {
        if (!self)
            return;
        Desk& desk = self->m_desks[friendId];
        desk.fault = (said ? said->fault.value_or(Error()) : said.error()).message;
        if (!said && !sent.isEmpty())
            self->setDraft(friendId, desk.draft.isEmpty() ? sent : sent + '\n' + desk.draft);
        emit self->deskChanged(friendId);
    };
}

void Chats::showGrowth()
{
    const QHash<QString, QString> growing = std::exchange(m_growing, {});
    for (const auto& [id, soFar] : growing.asKeyValueRange())
        m_stage.say(id, forBubble(soFar) + "…");
}

} // namespace petyard

#include "home/Home.h"
#include "home/chat/Conversations.h"
#include "store/ChatTables.h"

namespace petyard {
namespace {

std::chrono::milliseconds timeToRead(const QString& text)
{
    return std::chrono::milliseconds(std::min<qsizetype>(1200 + 45 * text.size(), 8000));
}

} // namespace

void Conversations::startDuet(const Duet& duet, Ending done)
{
    if (duet.opener == duet.other)
        return done({}, Error{tr("It takes two friends.")});
    const SharedTalk talk = begin({duet.opener, duet.other}, std::move(done));
    if (!talk)
        return;
    const Friend& opener = *m_home.findFriend(duet.opener);
    const Friend& other = *m_home.findFriend(duet.other);
    Duet planned = duet;
    if (opener.provider.isEmpty() && other.provider.isEmpty() && duet.topic.isEmpty()) {
        const Result<Repertoire> repertoire = Repertoire::load(m_home.folders().lines());
        const Result<Repertoire::Said> said = loadLinesSaid(m_home.database(), opener.id);
        if (!repertoire || !said)
            return end(talk, repertoire ? said.error() : repertoire.error());
        talk->script = repertoire->duet(speakerFor(m_home, opener, other.name), *said, *QRandomGenerator::global());
    }
    constexpr int usualTurns = 4;
    if (planned.turns == 0)
        planned.turns = talk->script.isEmpty() ? usualTurns : static_cast<int>(talk->script.size());
    takeTurn(talk, planned);
}

void Conversations::takeTurn(const SharedTalk& talk, const Duet& duet)
{
    const qsizetype side = talk->said.size() % 2;
    const Friend& listener = *m_home.findFriend(talk->friends[1 - side]);
    const Speaker speaker = speakerFor(m_home, *m_home.findFriend(talk->friends[side]), listener.name);

    // Only this chat: what the user has told one friend does not go to the other's server.
    const QString cue =
        duet.topic.isEmpty() ? QString("(Have a little chat.)") : "(Chat about this: " + duet.topic + ')';
    QList<Message> heard{{.text = speaker.pal.provider.isEmpty() ? duet.topic : cue}};
    for (qsizetype turn = 0; turn < talk->said.size(); ++turn) {
        Message& message = heard.emplace_back(talk->said[turn]);
        if (turn % 2 != side)
            std::tie(message.guest, message.guestName) = std::tie(listener.id, listener.name);
    }
    utter(talk, speaker, heard, [this, talk, duet](const Utterance& utterance) {
        if (utterance.fault || talk->said.size() >= duet.turns)
            return end(talk, utterance.fault);
        for (const QString& id : std::as_const(talk->friends))
            emit changed(id);
        QTimer::singleShot(duet.paced ? timeToRead(utterance.message.text) : std::chrono::milliseconds(0), this,
                           [this, talk, duet] {
                               if (isLive(talk))
                                   takeTurn(talk, duet);
                           });
    });
}

Utterance Conversations::scriptedTurn(Talk& talk, const Speaker& speaker)
{
    const QString line = talk.script.takeFirst();
    return {{.from = Sender::Friend, .text = Repertoire::spoken(line, speaker), .at = m_home.epochNow()}, {line}};
}

} // namespace petyard

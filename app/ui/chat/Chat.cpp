#include "ui/chat/Chat.h"

namespace petyard {
namespace {

constexpr int messagesPerPage = 50;
constexpr qint64 askedId = -1;
constexpr qint64 growingId = -2;

QString dayHeading(QDate day, QDate today)
{
    if (day == today)
        return Chat::tr("Today");
    return day == today.addDays(-1) ? Chat::tr("Yesterday") : QLocale().toString(day, QLocale::LongFormat);
}

} // namespace

Chat::Chat() : m_rows({"key", "words", "mine", "speakerId", "guestName", "day", "cutShort", "growing"})
{
    connect(this, &Chat::subjectChanged, this, [this] {
        m_wanted = messagesPerPage;
        m_rows.setRows({});
        refresh();
        refreshVoice();
        emit deskChanged();
    });
    connect(this, &Chat::deskChanged, this, &Chat::faultChanged);
}

void Chat::setApp(App* app)
{
    m_app = app;
    if (app == nullptr)
        return;
    const Conversations* conversations = &app->chats().conversations();
    connect(conversations, &Conversations::changed, this, [this](const QString& id) {
        if (id == m_friendId)
            refresh();
    });
    connect(conversations, &Conversations::replying, this, [this](const QString& id, const QString& soFar) {
        if (const auto talk = m_app->chats().conversations().talkOf(m_friendId); talk && talk->speaker == id) {
            m_growth = soFar;
            emit growthChanged();
        }
    });
    connect(&app->chats(), &Chats::deskChanged, this, &Chat::deskChanged);
    connect(&app->home(), &Home::languageChanged, this, &Chat::refresh);
    for (const auto signal : {&Home::friendsChanged, &Home::providersChanged})
        connect(&app->home(), signal, this, &Chat::refreshVoice);
    emit subjectChanged();
}

QString Chat::fault() const
{
    return m_app != nullptr && m_readFault.isEmpty() ? m_app->chats().desk(m_friendId).fault : m_readFault;
}

void Chat::talkWith(const QString& otherId, const QString& topic)
{
    m_app->chats().startDuet(m_friendId, otherId, topic);
}

void Chat::exportTo(const QString& path)
{
    const QString ending = path.endsWith(".json", Qt::CaseInsensitive) ? ".json" : ".txt";
    const QString file = App::freePath(path, ending);
    m_app->write(ExportHistory{m_friendId, file}, file);
}

void Chat::loadMore()
{
    if (!m_hasMore)
        return;
    m_wanted += std::max(messagesPerPage, m_wanted / 4);
    refresh();
}

void Chat::refresh()
{
    if (m_app == nullptr || m_friendId.isEmpty())
        return;
    const Result<QList<Message>> loaded = m_app->chats().latest(m_friendId, m_wanted, m_search.trimmed());
    QList<Message> messages = loaded ? *loaded : QList<Message>();
    m_readFault = loaded ? QString() : loaded.error().message;
    m_hasMore = messages.size() == m_wanted;
    const auto talk = m_app->chats().conversations().talkOf(m_friendId);
    m_busy = talk != nullptr;
    if (!m_busy)
        m_replies = m_app->chats().repliesFor(m_friendId, messages.isEmpty() ? 0 : messages.last().id / 2);
    m_canRetry = !talk && m_search.isEmpty() && messages.size() >= 2 && !messages.last().model.isEmpty() &&
                 messages[messages.size() - 2].from == Sender::User;

    if (talk && talk->call && m_search.isEmpty()) {
        const Millis now = m_app->home().epochNow();
        messages.removeIf([&talk](const Message& message) { return message.id == talk->replaces; });
        if (!talk->asked.isEmpty())
            messages.append({.id = askedId, .text = talk->asked, .at = now});
        Message& growing = messages.emplace_back(Message{.id = growingId, .from = Sender::Friend, .at = now});
        if (const Friend* guest = talk->speaker == m_friendId ? nullptr : m_app->home().findFriend(talk->speaker))
            std::tie(growing.guest, growing.guestName) = std::tie(guest->id, guest->name);
        m_growth = talk->call->text();
        emit growthChanged();
    }
    QList<QVariantMap> rows;
    for (qsizetype index = messages.size() - 1; index >= 0; --index)
        rows.append(rowOf(messages[index], index > 0 ? &messages[index - 1] : nullptr));
    m_rows.setRows(rows);
    emit changed();
    emit faultChanged();
}

void Chat::refreshVoice()
{
    const Friend* pal = m_app != nullptr ? m_app->home().findFriend(m_friendId) : nullptr;
    if (pal == nullptr)
        return;
    m_provider = pal->provider;
    m_model = m_provider.isEmpty() ? QString() : m_app->chats().provider(m_provider).modelTitle();
    emit voiceChanged();
}

QVariantMap Chat::rowOf(const Message& message, const Message* before) const
{
    const auto dayOf = [](const Message& dated) { return QDateTime::fromMSecsSinceEpoch(dated.at).date(); };
    const bool opensDay = before == nullptr || dayOf(*before) != dayOf(message);
    return {{"key", QString::number(message.id)},
            {"words", message.text},
            {"mine", message.from == Sender::User},
            {"speakerId", message.guest.isEmpty() ? m_friendId : message.guest},
            {"guestName", message.guestName},
            {"day", opensDay ? dayHeading(dayOf(message), m_app->home().clock().now().date()) : QString()},
            {"cutShort", message.cutShort},
            {"growing", message.id == growingId}};
}

} // namespace petyard

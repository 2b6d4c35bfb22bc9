#include "senses/informants/SocketInformant.h"

#include <QFileInfo>

namespace petyard {
namespace {

constexpr int followingMs = 33;
constexpr int stillAfterMs = 400;
constexpr int staleAfterMs = 350;

} // namespace

SocketInformant::SocketInformant(QString eventSocket)
    : m_eventSocket(std::move(eventSocket)), m_isAvailable(QFileInfo::exists(m_eventSocket))
{
    m_nextLook.setSingleShot(true);
    m_nextLook.setInterval(followingMs);
    connect(&m_nextLook, &QTimer::timeout, this, &SocketInformant::look);
    connect(&m_events, &QLocalSocket::readyRead, this, [this] {
        if (takeEvents(m_events) && !m_nextLook.isActive())
            m_nextLook.start();
    });
    connect(
        &m_events, &QLocalSocket::errorOccurred, this,
        [this] {
            m_isAvailable = false;
            setSurvey({});
            emit changed();
        },
        Qt::QueuedConnection);
}

void SocketInformant::watch(bool on)
{
    if (std::exchange(m_isWatching, on) == on)
        return;
    m_events.abort();
    if (on) {
        m_events.connectToServer(m_eventSocket);
        m_isAvailable = m_events.waitForConnected(answerMs);
        if (m_isAvailable)
            subscribe(m_events);
    }
    look();
}

void SocketInformant::lookForDrags()
{
    // Not at once, since the asker is in mid-step.
    if (m_hasFloatingWindow && m_freshUntil.hasExpired() && !m_nextLook.isActive())
        m_nextLook.start();
}

void SocketInformant::look()
{
    m_hasFloatingWindow = false;
    m_freshUntil.setRemainingTime(staleAfterMs);
    if (!m_isWatching || !m_isAvailable) {
        setSurvey({});
        return;
    }
    // A late answer is no reason to drop everyone off their title bars.
    if (const std::optional<Survey> answer = ask(); answer && setSurvey(answer))
        m_movingUntil.setRemainingTime(stillAfterMs);
    if (!m_movingUntil.hasExpired())
        m_nextLook.start();
}

} // namespace petyard

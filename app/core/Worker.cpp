#include "core/Worker.h"

#include <QCoreApplication>

namespace petyard {

Worker::Worker(Order order) : m_order(order)
{
    m_pool.setMaxThreadCount(1);
    m_pool.setExpiryTimeout(1000);
}

Worker::~Worker()
{
    m_isClosing = true;
    m_pool.clear();
    m_pool.waitForDone();
}

void Worker::finish()
{
    while (m_isWorking) {
        m_pool.waitForDone();
        QCoreApplication::sendPostedEvents(&m_receiver, QEvent::MetaCall);
    }
}

void Worker::close()
{
    m_isClosing = true;
    finish();
}

void Worker::enqueue(Job begin)
{
    if (m_order == Order::NewestFirst)
        return begin();
    m_turns.push_back(std::move(begin));
    if (m_turns.size() == 1)
        beginTurn();
}

void Worker::beginTurn()
{
    m_isWorking = !m_turns.empty();
    if (m_isWorking)
        m_turns.front()();
}

void Worker::start(std::function<void()> job)
{
    const std::scoped_lock lock(m_mutex);
    m_started.push_back(std::move(job));
    m_pool.start([this] { runOne(); });
}

void Worker::runOne()
{
    std::unique_lock lock(m_mutex);
    const Job job = std::move(m_started.back());
    m_started.pop_back();
    lock.unlock();
    job();
}

void Worker::handBack(Job done)
{
    QMetaObject::invokeMethod(
        &m_receiver,
        [this, done = std::move(done)] {
            if (m_order == Order::NewestFirst)
                return done();
            m_isWorking = false;
            done();
            m_turns.pop_front();
            beginTurn();
        },
        Qt::QueuedConnection);
}

} // namespace petyard

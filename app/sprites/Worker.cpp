#include "sprites/Worker.h"

namespace petyard {

ThreadWorker::ThreadWorker()
{
    m_pool.setMaxThreadCount(1);
    m_pool.setExpiryTimeout(1000);
}

ThreadWorker::~ThreadWorker()
{
    m_pool.clear();
    m_pool.waitForDone();
}

void ThreadWorker::start(std::function<void()> job)
{
    m_pool.start(std::move(job), ++m_priority);
}

} // namespace petyard

#include "home/Errands.h"

#include <QCoreApplication>

namespace petyard {

Errands::~Errands()
{
    m_closing = true;
    m_pool.waitForDone();
}

void Errands::enqueue(Beginning begin)
{
    m_jobs.push_back(std::move(begin));
    if (m_jobs.size() == 1)
        beginNext();
}

void Errands::enqueueWork(Work work)
{
    enqueue([work = std::move(work)]() -> const Work& { return work; });
}

void Errands::finish()
{
    while (!m_jobs.empty()) {
        m_pool.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

void Errands::beginNext()
{
    m_pool.start([this, work = m_jobs.front()()] {
        QMetaObject::invokeMethod(this, [this, conclude = work()] {
            conclude();
            m_jobs.pop_front();
            if (!m_jobs.empty())
                beginNext();
        });
    });
}

} // namespace petyard

#pragma once

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

#include <functional>

namespace petyard {

/// Somewhere off the UI thread to decode.
class Worker {
public:
    virtual ~Worker() = default;

    /// Runs `work` there, then gives its result to `done` on the UI thread, unless `owner` is gone by then.
    template <typename Work, typename Then>
    void run(QObject* owner, Work work, Then done)
    {
        start([owner = QPointer(owner), work = std::move(work), done = std::move(done)] {
            QMetaObject::invokeMethod(
                QCoreApplication::instance(),
                [owner, done, result = work()] {
                    if (owner)
                        done(result);
                },
                Qt::QueuedConnection);
        });
    }

protected:
    virtual void start(std::function<void()> job) = 0;
};

/// One thread, so that one sheet at a time is whole in memory. The newest job goes first: it is what the user is
/// looking at.
class ThreadWorker final : public Worker {
public:
    ThreadWorker();
    ~ThreadWorker() override;

protected:
    void start(std::function<void()> job) override;

private:
    QThreadPool m_pool;
    int m_priority = 0;
};

} // namespace petyard

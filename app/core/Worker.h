#pragma once

#include <QPointer>
#include <QThreadPool>

#include <atomic>
#include <deque>
#include <functional>
#include <mutex>

namespace petyard {

/// Runs work off the main thread, one job at a time, so that only one sheet is whole in memory.
class Worker {
public:
    enum class Order {
        NewestFirst, ///< For pictures: the newest is what the user is looking at.
        InTurn,      ///< For commands: a job begins once the one before it has had its `done`.
    };

    explicit Worker(Order order = Order::NewestFirst);
    /// Waits for the work under way, and drops its result and the jobs behind it.
    virtual ~Worker();

    /// Runs `work` there, then gives its result to `done` on the main thread, unless `owner` is gone by then.
    template <typename Work, typename Then>
    void run(QObject* owner, Work work, Then done)
    {
        prepareAndRun(
            owner, [work = std::move(work)] { return work; }, std::move(done));
    }

    /// The same for work that needs something from the main thread: `prepare` makes it there, when its turn comes.
    template <typename Prepare, typename Then>
    void prepareAndRun(QObject* owner, Prepare prepare, Then done)
    {
        enqueue([this, owner = QPointer(owner), prepare = std::move(prepare), done = std::move(done)] {
            start([this, owner, done, work = prepare()] {
                handBack([owner, done, result = work()] {
                    if (owner)
                        done(result);
                });
            });
        });
    }

    /// Brings every job that goes in turn to its `done`.
    void finish();
    /// The same, with long work asked to end early.
    void close();
    /// Long work can ask this from its thread.
    bool isClosing() const { return m_isClosing; }

protected:
    /// Tests override it to hold jobs back.
    virtual void start(std::function<void()> job);

private:
    using Job = std::function<void()>;

    void enqueue(Job begin);
    void beginTurn();
    void runOne();
    void handBack(Job done);

    Order m_order;
    std::deque<Job> m_turns;
    bool m_isWorking = false;
    std::atomic_bool m_isClosing = false;
    std::mutex m_mutex;
    std::deque<Job> m_started; ///< Not in the pool's own queue, whose lock ThreadSanitizer cannot see.
    QObject m_receiver;
    QThreadPool m_pool;
};

} // namespace petyard

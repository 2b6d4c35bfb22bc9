#include "home/AutoBackups.h"

#include "home/Home.h"
#include "store/Snapshots.h"

#include <QCoreApplication>

namespace petyard {
namespace {

constexpr int retrySeconds = 3600;

} // namespace

AutoBackups::AutoBackups(Home& home) : m_home(home), m_friends(home.friends().size())
{
    m_pool.setMaxThreadCount(1);
    const QList<Snapshot> snapshots = listSnapshots(home.folders().backups());
    const auto isDaily = [](const Snapshot& snapshot) { return snapshot.kind == "daily" || snapshot.kind == "faulty"; };
    if (const auto daily = std::ranges::find_if(snapshots, isDaily); daily != snapshots.end())
        m_lastDaily = daily->date;
    connect(&home, &Home::friendsChanged, this, &AutoBackups::keepUp);
    keepUp();
}

AutoBackups::~AutoBackups()
{
    wait();
}

void AutoBackups::keepUp()
{
    const QDateTime now = m_home.clock().now();
    const bool friendCame = std::exchange(m_friends, m_home.friends().size()) < m_home.friends().size();
    const bool isFirst = !m_lastDaily.isValid();
    const bool failedBefore = m_retryAt.isValid() && now >= m_retryAt;
    if (m_friends > 0 && (std::exchange(m_lastDaily, now.date()) != now.date() || failedBefore)) {
        m_retryAt = {};
        take("daily");
        if (isFirst)
            wait();
    } else if (friendCame && !m_queued.exchange(true)) {
        take("new-friend");
    }
}

void AutoBackups::eraseMessagesOf(const QString& friendId)
{
    enqueue([friendId, folders = m_home.folders()] { return eraseFromSnapshots(folders, friendId); });
}

void AutoBackups::wait()
{
    m_pool.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void AutoBackups::take(const QString& kind)
{
    enqueue([this, kind, folders = m_home.folders(), today = m_home.clock().now().date()] {
        m_queued = false;
        const Result<std::unique_ptr<Database>> database = Database::open(folders.database(), Database::Access::Read);
        const Result<QString> taken = database ? takeSnapshot(**database, folders, kind, today) : database.error();
        return taken ? Status(Done{}) : taken.error();
    });
}

void AutoBackups::enqueue(Job job)
{
    // Not in the pool's own queue, whose lock ThreadSanitizer cannot see.
    const std::scoped_lock lock(m_mutex);
    m_jobs.push_back(std::move(job));
    m_pool.start([this] { runNext(); });
}

void AutoBackups::runNext()
{
    std::unique_lock lock(m_mutex);
    const Job job = std::move(m_jobs.front());
    m_jobs.pop_front();
    lock.unlock();
    if (const Status done = job(); !done) {
        QMetaObject::invokeMethod(this, [this, message = done.error().message] {
            m_retryAt = m_home.clock().now().addSecs(retrySeconds);
            m_home.troubles().report(tr("The backup failed"), message);
        });
    }
}

} // namespace petyard

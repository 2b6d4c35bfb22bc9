#include "home/upkeep/AutoBackups.h"

#include "home/Home.h"
#include "store/Snapshots.h"

namespace petyard {
namespace {

constexpr int retrySeconds = 3600;

} // namespace

AutoBackups::AutoBackups(Home& home) : m_home(home), m_friends(home.friends().size())
{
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
    m_worker.finish();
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
    m_worker.run(this, std::move(job), [this](const Status& done) {
        if (done)
            return;
        m_retryAt = m_home.clock().now().addSecs(retrySeconds);
        m_home.troubles().report(tr("The backup failed"), done.error().message);
    });
}

} // namespace petyard

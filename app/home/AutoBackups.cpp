#include "home/AutoBackups.h"

#include "home/Home.h"
#include "store/Snapshots.h"

namespace petyard {
namespace {

constexpr int retrySeconds = 3600;

} // namespace

AutoBackups::AutoBackups(Home& home) : m_home(home), m_friends(home.friends().size())
{
    m_pool.setMaxThreadCount(1);
    const QList<Snapshot> snapshots = listSnapshots(home.folders().backups());
    if (const auto daily = std::ranges::find(snapshots, "daily", &Snapshot::kind); daily != snapshots.end())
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
    m_pool.start([this, friendId, folders = m_home.folders()] {
        if (const Status erased = eraseFromSnapshots(folders, friendId); !erased)
            QMetaObject::invokeMethod(this, [this, message = erased.error().message] { emit failed(message); });
    });
}

void AutoBackups::take(const QString& kind)
{
    m_pool.start([this, kind, folders = m_home.folders(), now = m_home.clock().now()] {
        m_queued = false;
        const Result<std::unique_ptr<Database>> database = Database::open(folders.database());
        const Result<QString> taken = database ? takeSnapshot(**database, folders, kind, now.date()) : database.error();
        if (taken)
            return;
        QMetaObject::invokeMethod(this, [this, now, message = taken.error().message] {
            m_retryAt = now.addSecs(retrySeconds);
            emit failed(message);
        });
    });
}

} // namespace petyard

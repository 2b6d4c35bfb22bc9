#include "home/Imports.h"

namespace petyard {

void Imports::start(const QStringList& paths, std::function<void(const QList<Imported>&)> done)
{
    const auto report = [this](ImportProgress progress) {
        QMetaObject::invokeMethod(this, [this, progress] {
            if (std::exchange(m_progress, progress).arrived < progress.arrived)
                emit arrived();
            emit progressed();
        });
    };
    const Errands::Work work = [this, paths, report, cancelled = m_cancelled,
                                done = std::move(done)]() -> Errands::Conclusion {
        const QList<Imported> results =
            importAll(paths, m_folders, report, [&] { return *cancelled || m_errands.isClosing(); });
        return [this, results, done] {
            --m_running;
            m_progress = {};
            emit progressed();
            done(results);
        };
    };
    ++m_running;
    emit progressed();
    m_errands.enqueueWork(work);
}

void Imports::cancel()
{
    *std::exchange(m_cancelled, std::make_shared<std::atomic_bool>()) = true;
}

} // namespace petyard

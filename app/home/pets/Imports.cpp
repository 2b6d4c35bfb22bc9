#include "home/pets/Imports.h"

#include "web/Addresses.h"
#include "web/Links.h"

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
    ++m_running;
    emit progressed();
    m_worker.run(
        this,
        [this, paths, report, cancelled = m_cancelled] {
            const zip::Cancelled isCancelled = [&] { return *cancelled || m_worker.isClosing(); };
            const Opener open = [&](const Source& source, const auto& noteBytes) {
                if (!isLink(source.path))
                    return Parcel::open(source, m_folders.staging(), isCancelled);
                Fetcher fetcher(isCancelled);
                fetcher.progress = noteBytes;
                return openLink(fetcher, source, m_folders.staging(), isCancelled);
            };
            return importAll(sourcesOf(paths), m_folders, report, isCancelled, open);
        },
        [this, done = std::move(done)](const QList<Imported>& results) {
            --m_running;
            m_progress = {};
            emit progressed();
            done(results);
        });
}

void Imports::cancel()
{
    *std::exchange(m_cancelled, std::make_shared<std::atomic_bool>()) = true;
}

} // namespace petyard

#include "sprites/SheetCache.h"

namespace petyard {
namespace {

Result<SharedFrames> decodeFrames(const QString& path)
{
    const Checked<DecodedSheet> decoded = decodeSheet(path);
    if (!decoded)
        return Error{decoded.error().text()};
    return std::make_shared<const Frames>(*decoded);
}

} // namespace

SheetCache::SheetCache(QString folder, Worker& worker, qsizetype spareBytes)
    : m_folder(std::move(folder)), m_worker(worker), m_spareBytes(spareBytes)
{
}

std::optional<Result<SharedFrames>> SheetCache::request(const QString& path)
{
    const QString stamp = fileStamp(path);
    if (const auto known = std::ranges::find(m_entries, stamp, &Entry::stamp); known != m_entries.end()) {
        std::rotate(m_entries.begin(), known, std::next(known));
        return m_entries.first().frames;
    }
    if (!m_decoding.contains(stamp)) {
        m_decoding.insert(stamp);
        m_worker.run(
            this, [path] { return std::make_shared<Result<SharedFrames>>(decodeFrames(path)); },
            [this, stamp](const std::shared_ptr<Result<SharedFrames>>& frames) {
                m_decoding.remove(stamp);
                // Moved, as `trim` knows a spare sheet by having no other owner.
                m_entries.prepend({stamp, std::move(*frames)});
                emit decoded();
            });
    }
    return std::nullopt;
}

void SheetCache::trim()
{
    qsizetype spare = 0;
    for (auto entry = m_entries.begin(); entry != m_entries.end();) {
        const bool isSpare = entry->frames && entry->frames->use_count() == 1;
        if (isSpare) {
            (*entry->frames)->dropPictures();
            spare += (*entry->frames)->packedBytes();
        }
        entry = isSpare && spare > m_spareBytes ? m_entries.erase(entry) : std::next(entry);
    }
}

} // namespace petyard

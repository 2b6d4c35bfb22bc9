#include "sprites/LookCache.h"

namespace petyard {
namespace {

/// Each holds a file open.
constexpr int spareSheetsKept = 16;

Result<SharedFrames> loadFrames(const FrameFolder& folder, const Attire& attire)
{
    const Frames::Repack load = [folder, attire] { return folder.load(attire); };
    Result<PackedLook> packed = load();
    if (!packed)
        return packed.error();
    return std::make_shared<const Frames>(std::move(*packed), load, attire.isPixelArt);
}

} // namespace

LookCache::LookCache(QString folder, Worker& worker, qsizetype spareBytes)
    : m_folder(std::move(folder)), m_worker(worker), m_spareBytes(spareBytes)
{
}

std::optional<Result<SharedFrames>> LookCache::request(const Attire& attire)
{
    const QString stamp = stampOf(attire) + (attire.isPixelArt ? QString::number(*attire.isPixelArt ? 1 : 0) : "?");
    if (const auto known = std::ranges::find(m_entries, stamp, &Entry::stamp); known != m_entries.end()) {
        std::rotate(m_entries.begin(), known, std::next(known));
        return m_entries.first().frames;
    }
    if (!m_decoding.contains(stamp)) {
        m_decoding.insert(stamp);
        m_worker.run(
            this,
            [folder = m_folder, attire] { return std::make_shared<Result<SharedFrames>>(loadFrames(folder, attire)); },
            [this, stamp](const std::shared_ptr<Result<SharedFrames>>& frames) {
                m_decoding.remove(stamp);
                // Moved, as `trim` knows a spare sheet by having no other owner.
                m_entries.prepend({stamp, std::move(*frames)});
                emit decoded();
            });
    }
    return std::nullopt;
}

void LookCache::trim()
{
    qsizetype spare = 0;
    int spareSheets = 0;
    for (auto entry = m_entries.begin(); entry != m_entries.end();) {
        const bool isSpare = entry->frames && entry->frames->use_count() == 1;
        if (isSpare) {
            (*entry->frames)->dropPictures();
            spare += (*entry->frames)->packedBytes();
            ++spareSheets;
        }
        const bool isOver = spare > m_spareBytes || spareSheets > spareSheetsKept;
        entry = isSpare && isOver ? m_entries.erase(entry) : std::next(entry);
    }
}

} // namespace petyard

#pragma once

#include "petfile/LookReader.h"

#include <QIODevice>
#include <QImage>

#include <memory>

namespace petyard {

/// A look's pictures, each trimmed and deflated, behind an index that holds its clips. The bytes are the same in memory
/// and in a file; of a file, only the index is held.
class PackedLook {
public:
    struct Entry {
        QSize size;         ///< Before trimming.
        QRect art;          ///< The part that has any pixels.
        quint32 offset = 0; ///< From the end of the index.
        quint32 length = 0;
    };

    /// `stamp` names the source, for `open` to compare.
    explicit PackedLook(const DecodedLook& decoded, const QString& stamp = {});

    /// Empty unless the file is whole, of this format, and made from that source.
    static std::optional<PackedLook> open(const QString& path, const QString& stamp);
    /// Replaces the file in one step.
    bool save(const QString& path) const;

    const Look& look() const { return m_look; }
    const ArtPixels& pixels() const { return m_pixels; }
    /// Its art is empty if there is no such picture.
    Entry entry(int picture) const { return m_entries.value(picture); }
    /// The pixels of its art. Null if the file has been damaged since it was opened.
    QImage unpack(int picture) const;
    qint64 bytes() const { return m_bytes; }

private:
    PackedLook() = default;

    std::unique_ptr<QIODevice> m_device;
    qint64 m_bytes = 0;
    qint64 m_indexEnd = 0;
    Look m_look;
    ArtPixels m_pixels;
    QMap<int, Entry> m_entries;
};

/// Text that changes with anything that the look is made from.
QString stampOf(const Attire& attire);

} // namespace petyard

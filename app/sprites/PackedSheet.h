#pragma once

#include "petfile/SheetFile.h"

#include <QIODevice>
#include <QImage>

#include <memory>

namespace petyard {

/// A sheet's cells, each trimmed and deflated, behind an index. The bytes are the same in memory and in a file; of a
/// file, only the index is held.
class PackedSheet {
public:
    /// `stamp` names the source, for `open` to compare.
    explicit PackedSheet(const DecodedSheet& decoded, const QString& stamp = {});
    /// Empty unless the file is whole, of this format, and made from that source.
    static std::optional<PackedSheet> open(const QString& path, const QString& stamp);

    /// Replaces the file in one step.
    bool save(const QString& path) const;

    SheetSurvey figure() const { return SheetSurvey(m_bounds); }
    QSize cellSize() const { return m_cellSize; }
    /// The part of a cell that has any pixels. Empty if it is not drawn.
    QRect art(Cell cell) const { return m_cells.at(sheet::indexOf(cell)).art; }
    /// The pixels of `art`. Null if the file has been damaged since it was opened.
    QImage unpack(Cell cell) const;
    qint64 bytes() const { return m_bytes; }

private:
    struct Entry {
        QRect art;
        quint32 offset = 0; ///< From the end of the index.
        quint32 length = 0;
    };

    PackedSheet() = default;

    QByteArray index(const QString& stamp) const;
    bool readIndex(const QString& stamp);

    std::unique_ptr<QIODevice> m_device;
    qint64 m_bytes = 0;
    qint64 m_indexEnd = 0;
    QSize m_cellSize;
    SheetSurvey::Bounds m_bounds;
    std::array<Entry, sheet::cells> m_cells;
};

} // namespace petyard

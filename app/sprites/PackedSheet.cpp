#include "sprites/PackedSheet.h"

#include "petfile/Writing.h"
#include "sprites/Images.h"

#include <QBuffer>
#include <QDataStream>
#include <QFile>
#include <QtEndian>

#include <zlib.h>

namespace petyard {
namespace {

/// The file is this line, the CRC-32 of the rest, the index, and the cells. Raise the number when the layout changes,
/// or the way that a figure is surveyed.
constexpr QByteArrayView packedSignature = "Petyard frames 1\n";
constexpr qint64 checksumBytes = sizeof(quint32);
constexpr qint64 chunkBytes = 64 * kibibyte;

const Bytef* zlibBytes(const QByteArray& bytes)
{
    return reinterpret_cast<const Bytef*>(bytes.constData());
}

QByteArray deflated(const QImage& image)
{
    uLongf length = compressBound(image.sizeInBytes());
    QByteArray packed(static_cast<qsizetype>(length), Qt::Uninitialized);
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &length, image.constBits(), image.sizeInBytes(),
                  Z_BEST_SPEED) != Z_OK)
        qBadAlloc();
    return packed.first(static_cast<qsizetype>(length));
}

QByteArray checksumOfRest(QIODevice& device)
{
    uLong sum = 0;
    for (QByteArray chunk = device.read(chunkBytes); !chunk.isEmpty(); chunk = device.read(chunkBytes))
        sum = crc32_z(sum, zlibBytes(chunk), chunk.size());
    QByteArray bytes(checksumBytes, Qt::Uninitialized);
    qToBigEndian(static_cast<quint32>(sum), bytes.data());
    return bytes;
}

} // namespace

PackedSheet::PackedSheet(const DecodedSheet& decoded, const QString& stamp) : m_cellSize(decoded.grid.cell)
{
    QByteArray pixels;
    for (int at = 0; at < sheet::cells; ++at) {
        const Cell cell{at / sheet::columns, at % sheet::columns};
        if (!decoded.figure.isDrawn(cell))
            continue;
        const QRect area = decoded.cellRect(cell);
        const QRect drawn = alphaBounds(decoded.bitmap, area, 1);
        const QByteArray packed = deflated(toImage(decoded.bitmap, drawn));
        m_bounds.at(at) = decoded.figure.bounds(cell);
        m_cells.at(at) = {drawn.translated(-area.topLeft()), static_cast<quint32>(pixels.size()),
                          static_cast<quint32>(packed.size())};
        pixels += packed;
    }

    QByteArray body = index(stamp) + pixels;
    QBuffer reader(&body);
    reader.open(QIODevice::ReadOnly);
    auto whole = std::make_unique<QBuffer>();
    whole->setData(packedSignature.toByteArray() + checksumOfRest(reader) + body);
    whole->open(QIODevice::ReadOnly);
    // It is made on a worker and read on the UI thread.
    whole->moveToThread(nullptr);
    m_bytes = whole->size();
    m_indexEnd = m_bytes - pixels.size();
    m_device = std::move(whole);
}

std::optional<PackedSheet> PackedSheet::open(const QString& path, const QString& stamp)
{
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly | QIODevice::Unbuffered) ||
        file->read(packedSignature.size()) != packedSignature.toByteArray())
        return std::nullopt;
    const QByteArray checksum = file->read(checksumBytes);
    const qint64 indexStart = file->pos();
    if (checksumOfRest(*file) != checksum || !file->seek(indexStart))
        return std::nullopt;
    file->moveToThread(nullptr);

    PackedSheet packed;
    packed.m_bytes = file->size();
    packed.m_device = std::move(file);
    if (!packed.readIndex(stamp))
        return std::nullopt;
    return packed;
}

bool PackedSheet::save(const QString& path) const
{
    return m_device->seek(0) && writeFile(path, m_device->readAll());
}

QImage PackedSheet::unpack(Cell cell) const
{
    const Entry& entry = m_cells.at(sheet::indexOf(cell));
    QImage image(entry.art.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull() || !m_device->seek(m_indexEnd + entry.offset))
        return {};
    const QByteArray packed = m_device->read(entry.length);
    // Each deflated cell ends in a checksum of its own.
    uLongf length = image.sizeInBytes();
    const bool isWhole = uncompress(image.bits(), &length, zlibBytes(packed), packed.size()) == Z_OK &&
                         static_cast<qsizetype>(length) == image.sizeInBytes();
    return isWhole ? image : QImage();
}

QByteArray PackedSheet::index(const QString& stamp) const
{
    QByteArray fields;
    QDataStream out(&fields, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_0);
    out << stamp << m_cellSize;
    for (size_t at = 0; at < m_cells.size(); ++at)
        out << m_bounds.at(at) << m_cells.at(at).art << m_cells.at(at).offset << m_cells.at(at).length;
    return fields;
}

bool PackedSheet::readIndex(const QString& stamp)
{
    // For one stamp every index is as long as any other, so it takes one read.
    const QByteArray fields = m_device->read(index(stamp).size());
    m_indexEnd = m_device->pos();
    QDataStream in(fields);
    in.setVersion(QDataStream::Qt_6_0);
    QString source;
    in >> source >> m_cellSize;
    for (size_t at = 0; at < m_cells.size(); ++at)
        in >> m_bounds.at(at) >> m_cells.at(at).art >> m_cells.at(at).offset >> m_cells.at(at).length;
    return in.status() == QDataStream::Ok && source == stamp;
}

} // namespace petyard

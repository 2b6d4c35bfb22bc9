#include "sprites/PackedLook.h"

#include "petfile/SheetFile.h"
#include "petfile/Writing.h"
#include "sprites/Images.h"

#include <QBuffer>
#include <QDataStream>
#include <QFile>
#include <QtEndian>

#include <zlib.h>

namespace petyard {
namespace {

/// The file is this line, the CRC-32 of the rest, the index, and the pictures. Raise the number when the layout
/// changes, or the way that a reader makes its clips.
constexpr QByteArrayView packedSignature = "Petyard frames 3\n";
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

QByteArray indexOf(const QString& stamp, const Look& look, const ArtPixels& pixels,
                   const QMap<int, PackedLook::Entry>& entries)
{
    QByteArray fields;
    QDataStream out(&fields, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_0);
    out << stamp << pixels.pitch << pixels.points << pixels.isPixelArt << qint64{look.clips().size()}
        << qint64{entries.size()};
    for (const Clip& clip : look.clips()) {
        out << clip.name << clip.loops << clip.faces << clip.hasOwnAnchor << clip.traits.weight << clip.traits.swings
            << clip.traits.then << qint64{clip.traits.touches.size()} << qint64{clip.frames.size()};
        for (const TouchSpot& spot : clip.traits.touches)
            out << spot.area << spot.isRound << spot.clip;
        for (const Frame& frame : clip.frames) {
            out << frame.picture << frame.ms << frame.size << frame.art << frame.anchor << frame.hand.has_value()
                << frame.hand.value_or(QPointF()) << frame.speed;
        }
    }
    for (const auto& [picture, entry] : entries.asKeyValueRange())
        out << picture << entry.size << entry.art << entry.offset << entry.length;
    return fields;
}

Clip readClip(QDataStream& in)
{
    Clip clip;
    qint64 frames = 0;
    qint64 spots = 0;
    in >> clip.name >> clip.loops >> clip.faces >> clip.hasOwnAnchor >> clip.traits.weight >> clip.traits.swings >>
        clip.traits.then >> spots >> frames;
    for (; spots > 0 && in.status() == QDataStream::Ok; --spots) {
        TouchSpot& spot = clip.traits.touches.emplace_back();
        in >> spot.area >> spot.isRound >> spot.clip;
    }
    for (; frames > 0 && in.status() == QDataStream::Ok; --frames) {
        Frame& frame = clip.frames.emplace_back();
        bool hasHand = false;
        QPointF hand;
        in >> frame.picture >> frame.ms >> frame.size >> frame.art >> frame.anchor >> hasHand >> hand >> frame.speed;
        frame.hand = hasHand ? std::optional(hand) : std::nullopt;
    }
    return clip;
}

} // namespace

PackedLook::PackedLook(const DecodedLook& decoded, const QString& stamp)
    : m_look(decoded.look), m_pixels(decoded.pixels)
{
    QByteArray pixels;
    for (const auto& [number, picture] : decoded.pictures.asKeyValueRange()) {
        const Bitmap& bitmap = decoded.bitmaps.at(picture.bitmap);
        const QRect drawn = alphaBounds(bitmap, picture.area, 1);
        const QByteArray packed = deflated(toImage(bitmap, drawn));
        m_entries[number] = {picture.area.size(), drawn.translated(-picture.area.topLeft()),
                             static_cast<quint32>(pixels.size()), static_cast<quint32>(packed.size())};
        pixels += packed;
    }
    QByteArray body = indexOf(stamp, m_look, m_pixels, m_entries) + pixels;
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

std::optional<PackedLook> PackedLook::open(const QString& path, const QString& stamp)
{
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly) || file->read(packedSignature.size()) != packedSignature.toByteArray())
        return std::nullopt;
    const QByteArray checksum = file->read(checksumBytes);
    const qint64 indexStart = file->pos();
    if (checksumOfRest(*file) != checksum || !file->seek(indexStart))
        return std::nullopt;
    QDataStream in(file.get());
    in.setVersion(QDataStream::Qt_6_0);
    QString source;
    qint64 clips = 0;
    qint64 pictures = 0;
    PackedLook packed;
    in >> source >> packed.m_pixels.pitch >> packed.m_pixels.points >> packed.m_pixels.isPixelArt >> clips >> pictures;
    for (; clips > 0 && source == stamp && in.status() == QDataStream::Ok; --clips)
        packed.m_look.add(readClip(in));
    for (int picture = 0; pictures > 0 && source == stamp && in.status() == QDataStream::Ok; --pictures) {
        in >> picture;
        Entry& entry = packed.m_entries[picture];
        in >> entry.size >> entry.art >> entry.offset >> entry.length;
    }
    if (source != stamp || in.status() != QDataStream::Ok)
        return std::nullopt;
    packed.m_indexEnd = file->pos();
    packed.m_bytes = file->size();
    // Unbuffered from here on, so that it holds no memory and sees damage to the file.
    file->close();
    if (!file->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return std::nullopt;
    file->moveToThread(nullptr);
    packed.m_device = std::move(file);
    return packed;
}

bool PackedLook::save(const QString& path) const
{
    return m_device->seek(0) && writeFile(path, m_device->readAll());
}

QImage PackedLook::unpack(int picture) const
{
    const Entry entry = m_entries.value(picture);
    QImage image(entry.art.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull() || !m_device->seek(m_indexEnd + entry.offset))
        return {};
    const QByteArray packed = m_device->read(entry.length);
    // Each deflated picture ends in a checksum of its own.
    uLongf length = image.sizeInBytes();
    const bool isWhole = uncompress(image.bits(), &length, zlibBytes(packed), packed.size()) == Z_OK &&
                         static_cast<qsizetype>(length) == image.sizeInBytes();
    return isWhole ? image : QImage();
}

QString stampOf(const Attire& attire)
{
    const QString sheet = fileStamp(attire.sheet);
    return attire.actionSheet.isEmpty() ? sheet
                                        : sheet + ' ' + fileStamp(attire.actionSheet) + ' ' + attire.actions.digest();
}

} // namespace petyard

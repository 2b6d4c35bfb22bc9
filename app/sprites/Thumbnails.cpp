#include "sprites/Thumbnails.h"

#include "petfile/LookReader.h"
#include "petfile/Writing.h"
#include "sprites/Images.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QPainter>

namespace petyard {
namespace {

constexpr qsizetype thumbnailBudget = 8 * mebibyte;
constexpr int portraitSide = 256;
constexpr auto stampKey = "Source";

QImage makeIdleLoop(const QString& path)
{
    const Checked<DecodedLook> decoded = readLook({.sheet = path});
    if (!decoded)
        return {};
    const QList<Frame>& frames = decoded->look.choose(clips::idle).clip->frames;
    const QRect crop = decoded->look.body().translated(frames.first().anchor).toAlignedRect().adjusted(-1, -1, 1, 1);
    QImage loop(crop.width() * Thumbnails::idleFrames, crop.height(), QImage::Format_ARGB32_Premultiplied);
    loop.fill(Qt::transparent);
    QPainter painter(&loop);
    for (int slot = 0; slot < Thumbnails::idleFrames; ++slot) {
        const Frame& frame = frames[slot * frames.size() / Thumbnails::idleFrames];
        const DecodedLook::Picture picture = decoded->pictures[frame.picture];
        const QImage whole =
            smoothScaled(toImage(decoded->bitmaps.at(picture.bitmap), picture.area), frame.size.toSize());
        painter.drawImage(slot * crop.width(), 0, whole.copy(crop));
    }
    return loop;
}

QImage makePortrait(const QString& path)
{
    const Checked<Bitmap> bitmap = decodeImage(path, portraitLimits);
    if (!bitmap)
        return {};
    const int side = std::min(bitmap->size.width(), bitmap->size.height());
    const QRect square((bitmap->size.width() - side) / 2, 0, side, side);
    return smoothScaled(toImage(*bitmap, square), {portraitSide, portraitSide});
}

QImage loadOrMake(const QString& path, Thumbnails::Kind kind, const QString& stamp, const QString& cachePath)
{
    QImage image(cachePath, "PNG");
    if (image.text(stampKey) == stamp)
        return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);

    image = kind == Thumbnails::Kind::IdleLoop ? makeIdleLoop(path) : makePortrait(path);
    image.setText(stampKey, stamp);
    // A cache that cannot be written costs only time.
    if (QBuffer png; image.save(&png, "PNG", 80))
        std::ignore = writeFile(cachePath, png.data());
    return image;
}

QString digestOf(const QString& text, Thumbnails::Kind kind)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex() +
           (kind == Thumbnails::Kind::IdleLoop ? "-idle" : "-face");
}

} // namespace

Thumbnails::Thumbnails(QString folder, Worker& worker)
    : m_folder(std::move(folder)), m_worker(worker), m_images(thumbnailBudget)
{
}

QImage Thumbnails::request(const QString& path, Kind kind, Claim& claim)
{
    // Kept to the end, since it may be the last claim on this same thumbnail.
    const Claim earlier = std::exchange(claim, nullptr);
    if (path.isEmpty())
        return {};
    const QString stamp = digestOf(fileStamp(path), kind);
    if (const QImage* kept = m_images.object(stamp))
        return *kept;
    claim = m_making.value(stamp).lock();
    if (!claim)
        claim = make(path, kind, stamp);
    return {};
}

Thumbnails::Claim Thumbnails::make(const QString& path, Kind kind, const QString& stamp)
{
    Claim claim = std::make_shared<char>();
    m_making.insert(stamp, claim);
    const QString cachePath = m_folder + '/' + digestOf(path, kind) + ".png";
    m_worker.run(
        this,
        [=, wanted = std::weak_ptr(claim)] {
            return wanted.expired() ? std::nullopt : std::optional(loadOrMake(path, kind, stamp, cachePath));
        },
        [this, path, stamp](const std::optional<QImage>& image) {
            // A live claim on a skipped job belongs to a newer job.
            if (image || m_making.value(stamp).expired())
                m_making.remove(stamp);
            if (!image)
                return;
            m_images.insert(stamp, new QImage(*image), image->sizeInBytes() + 1);
            emit ready(path);
        });
    return claim;
}

QImage Thumbnails::idleFrame(const QImage& loop, int frame)
{
    const int width = loop.width() / idleFrames;
    return loop.copy(frame * width, 0, width, loop.height());
}

} // namespace petyard

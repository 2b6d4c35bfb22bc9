#include "convert/PictureReader.h"

#include "core/Text.h"
#include "petfile/ClipEntry.h"
#include "petfile/ImageFile.h"
#include "petfile/Webp.h"
#include "sprites/Images.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

#include <webp/demux.h>

namespace petyard::convert {
namespace {

/// 256 MiB, as decoded.
constexpr qint64 mostPixelsKept = 64 * mebibyte;
/// Of one animation. It bounds the time that a small file can take.
constexpr qint64 mostPixelsDecoded = 512 * mebibyte;
constexpr QSize largestAnimation(4096, 4096);
constexpr int mostFramesDecoded = 2000;

/// Takes each frame and its time, and says whether to go on.
using FrameSink = std::function<bool(const QImage&, int)>;

Finding tooManyPixels(const QString& file)
{
    return {FindingCode::ImageTooBig, file, Text::tr("the pet's frames are too many or too large.")};
}

std::optional<Finding> oversize(const QString& file, QSize size, qint64 frames)
{
    const QSize limit = frames > 1 ? largestAnimation : pictureLimits.pixels;
    if (size.boundedTo(limit) != size)
        return oversizedImage(file, size, limit);
    const bool isTooLong = frames > mostFramesDecoded || frames * size.width() * size.height() > mostPixelsDecoded;
    return isTooLong ? std::optional(tooManyPixels(file)) : std::nullopt;
}

Finding cutShort(const QString& file)
{
    return damagedImage(file, {Text::tr("its pixels are cut short or broken")});
}

Checked<Done> decodeAnimatedWebp(const QByteArray& bytes, const QString& file, const FrameSink& take)
{
    const WebPData data{reinterpret_cast<const uint8_t*>(bytes.constData()), static_cast<size_t>(bytes.size())};
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> parts(WebPDemux(&data), WebPDemuxDelete);
    if (!parts)
        return cutShort(file);
    const auto number = [&parts](WebPFormatFeature feature) {
        return static_cast<int>(WebPDemuxGetI(parts.get(), feature));
    };
    const QSize size(number(WEBP_FF_CANVAS_WIDTH), number(WEBP_FF_CANVAS_HEIGHT));
    if (const std::optional<Finding> fault = oversize(file, size, std::max(number(WEBP_FF_FRAME_COUNT), 2)))
        return *fault;
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                                                     WebPAnimDecoderDelete);
    int before = 0;
    do {
        uint8_t* pixels = nullptr;
        int time = 0;
        if (WebPAnimDecoderGetNext(decoder.get(), &pixels, &time) == 0)
            return cutShort(file);
        if (!take(QImage(pixels, size.width(), size.height(), QImage::Format_RGBA8888).copy(),
                  time - std::exchange(before, time)))
            break;
    } while (WebPAnimDecoderHasMoreFrames(decoder.get()) != 0);
    return Done{};
}

Checked<Done> decodeByQt(QByteArray bytes, const char* format, const QString& file, const FrameSink& take)
{
    // Qt shows what there is of a GIF that stops short.
    if (bytes.startsWith("GIF") && !bytes.right(kibibyte).contains(QByteArray("\0;", 2)))
        return cutShort(file);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, format);
    reader.setAutoTransform(true);
    const int count = std::max(reader.imageCount(), 1);
    if (const std::optional<Finding> fault = oversize(file, reader.size(), count))
        return *fault;
    for (int index = 0; index < count; ++index) {
        const QImage image = reader.read();
        if (image.isNull())
            return cutShort(file);
        // A GIF's frame may be larger than its header says.
        if (const std::optional<Finding> fault = oversize(file, image.size(), count))
            return *fault;
        if (!take(image, count > 1 ? reader.nextImageDelay() : 0))
            break;
    }
    return Done{};
}

Checked<Done> decodeFrames(const QString& path, const FrameSink& take)
{
    constexpr char animationFlag = 2;
    const QString file = QFileInfo(path).fileName();
    const Checked<QByteArray> bytes = readFile(path, pictureLimits.bytes);
    if (!bytes)
        return bytes.error();
    if (bytes->startsWith("GIF8") || bytes->startsWith("\xff\xd8\xff"))
        return decodeByQt(*bytes, bytes->startsWith("GIF8") ? "gif" : "jpeg", file, take);
    if (webp::matches(*bytes) && bytes->size() > 20 && bytes->mid(12, 4) == "VP8X" &&
        (bytes->at(20) & animationFlag) != 0)
        return decodeAnimatedWebp(*bytes, file, take);
    const Checked<Bitmap> bitmap = decodeImage(*bytes, file, pictureLimits);
    if (!bitmap && bitmap.error().code == FindingCode::ImageFormat)
        return Finding{FindingCode::ImageFormat, file, Text::tr("this is not a PNG, WebP, GIF or JPEG image.")};
    if (!bitmap)
        return bitmap.error();
    take(toImage(*bitmap), 0);
    return Done{};
}

} // namespace

Checked<QList<Cel>> PictureReader::frames(const QString& path, int largestSide)
{
    QList<Cel> cels;
    bool isOver = false;
    const Checked<Done> decoded = decodeFrames(path, [&](const QImage& image, int ms) {
        const bool isLarge = largestSide > 0 && std::max(image.width(), image.height()) > largestSide;
        const QSize fitted = image.size().scaled(largestSide, largestSide, Qt::KeepAspectRatio).expandedTo({1, 1});
        const Cel& cel = cels.emplace_back(Cel::of(isLarge ? smoothScaled(image, fitted) : image, ms));
        isOver = !spend(cel.art.size());
        return !isOver;
    });
    if (!decoded)
        return decoded.error();
    if (isOver)
        return tooManyPixels(QFileInfo(path).fileName());
    // As browsers do, and so as the artist saw it.
    constexpr int timeOfUntimedFrame = 100;
    for (Cel& cel : cels)
        cel.ms = cels.size() == 1 ? 0 : (cel.ms <= 10 ? timeOfUntimedFrame : cel.ms);
    return cels;
}

Checked<QImage> PictureReader::still(const QString& path)
{
    QImage first;
    const Checked<Done> decoded = decodeFrames(path, [&first](const QImage& image, int /*ms*/) {
        first = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
        return false;
    });
    return decoded ? Checked<QImage>(first) : decoded.error();
}

Checked<Cel> PictureReader::part(const QImage& sheet, QRect area, const QString& file)
{
    return spend(area.size()) ? Checked<Cel>(Cel::of(sheet.copy(area))) : tooManyPixels(file);
}

bool PictureReader::spend(QSize pixels)
{
    m_spent += qint64{pixels.width()} * pixels.height();
    return m_spent <= mostPixelsKept;
}

bool hasPictureEnding(const QString& path)
{
    return QStringList{"png", "webp", "gif", "jpg", "jpeg"}.contains(QFileInfo(path).suffix().toLower());
}

} // namespace petyard::convert

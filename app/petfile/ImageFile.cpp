#include "petfile/ImageFile.h"

#include "core/Text.h"
#include "petfile/Png.h"
#include "petfile/Webp.h"

#include <QFileInfo>

namespace petyard {
namespace {

constexpr qint64 headerBytes = 256;

Checked<QSize> sizeWithin(const QString& file, const QByteArray& bytes, const ImageLimits& limits)
{
    if (bytes.startsWith("version https://git-lfs")) {
        return Finding{FindingCode::ImageLfsPointer, file, Text::tr("this is a Git LFS pointer, not the image.")};
    }
    if (bytes.isEmpty())
        return damagedImage(file, {Text::tr("the file is empty")});
    if (!png::matches(bytes) && !webp::matches(bytes))
        return Finding{FindingCode::ImageFormat, file, Text::tr("this is not a PNG or WebP image.")};

    const Result<QSize> size = png::matches(bytes) ? png::sizeOf(bytes) : webp::sizeOf(bytes);
    if (!size)
        return damagedImage(file, size.error());
    if (size->boundedTo(limits.pixels) != *size)
        return oversizedImage(file, *size, limits.pixels);
    return *size;
}

} // namespace

Checked<QSize> probeImage(const QString& path, const ImageLimits& limits)
{
    const Checked<QByteArray> header = readFile(path, limits.bytes, headerBytes);
    if (!header)
        return header.error();
    return sizeWithin(QFileInfo(path).fileName(), *header, limits);
}

Checked<Bitmap> decodeImage(const QString& path, const ImageLimits& limits)
{
    const Checked<QByteArray> bytes = readFile(path, limits.bytes);
    return bytes ? decodeImage(*bytes, QFileInfo(path).fileName(), limits) : bytes.error();
}

Checked<Bitmap> decodeImage(const QByteArray& bytes, const QString& file, const ImageLimits& limits)
{
    const Checked<QSize> size = sizeWithin(file, bytes, limits);
    if (!size)
        return size.error();
    Result<Bitmap> bitmap = png::matches(bytes) ? png::decode(bytes, *size) : webp::decode(bytes, *size);
    if (!bitmap)
        return damagedImage(file, bitmap.error());
    return std::move(*bitmap);
}

Finding damagedImage(const QString& file, const Error& cause)
{
    return {FindingCode::ImageDamaged, file, Text::tr("the image cannot be read: %1.").arg(cause.message)};
}

Finding oversizedImage(const QString& file, QSize size, QSize limit)
{
    return {FindingCode::ImageTooBig, file,
            Text::tr("the image is %1×%2, over the limit of %3×%4.")
                .arg(size.width())
                .arg(size.height())
                .arg(limit.width())
                .arg(limit.height())};
}

} // namespace petyard

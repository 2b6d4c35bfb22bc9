#include "petfile/Webp.h"

#include "core/Text.h"

#include <webp/decode.h>

namespace petyard::webp {
namespace {

const uint8_t* octets(const QByteArray& bytes)
{
    return reinterpret_cast<const uint8_t*>(bytes.constData());
}

} // namespace

bool matches(const QByteArray& bytes)
{
    return bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP";
}

Result<QSize> sizeOf(const QByteArray& bytes)
{
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(octets(bytes), bytes.size(), &features) != VP8_STATUS_OK)
        return Error{Text::tr("its header is broken")};
    if (features.has_animation != 0)
        return Error{Text::tr("it is animated, and a still picture is needed")};
    return QSize(features.width, features.height);
}

Result<Bitmap> decode(const QByteArray& bytes, QSize size)
{
    Bitmap bitmap(size);
    if (WebPDecodeRGBAInto(octets(bytes), bytes.size(), bitmap.bytes.data(), bitmap.bytes.size(),
                           static_cast<int>(bitmap.stride())) == nullptr)
        return Error{Text::tr("its pixels are cut short or broken")};
    return bitmap;
}

} // namespace petyard::webp

#include "export/WebpWriter.h"

#include "core/Text.h"

#include <QScopeGuard>

#include <webp/encode.h>
#include <webp/mux.h>

namespace petyard::webp {
namespace {

/// Of 0 to 9. Higher ones take several times as long to save a few percent.
constexpr int effort = 3;

class Part {
public:
    Part(const Bitmap& bitmap, QRect area, QSize size)
    {
        WebPPictureInit(&picture);
        picture.use_argb = 1;
        picture.width = area.width();
        picture.height = area.height();
        isSound =
            WebPPictureImportRGBA(&picture, bitmap.pixel(area.x(), area.y()), static_cast<int>(bitmap.stride())) != 0 &&
            (size == area.size() || WebPPictureRescale(&picture, size.width(), size.height()) != 0);
    }
    ~Part() { WebPPictureFree(&picture); }
    Q_DISABLE_COPY_MOVE(Part)

    WebPPicture picture{};
    bool isSound = false;
};

WebPConfig lossless()
{
    WebPConfig config{};
    WebPConfigInit(&config);
    WebPConfigLosslessPreset(&config, effort);
    return config;
}

Error encodingFailed()
{
    return {Text::tr("The image could not be encoded. Is memory short?")};
}

} // namespace

Result<QByteArray> encode(const Bitmap& bitmap, QRect area, QSize size)
{
    QByteArray bytes;
    Part part(bitmap, area, size);
    part.picture.custom_ptr = &bytes;
    part.picture.writer = [](const uint8_t* data, size_t count, const WebPPicture* picture) {
        static_cast<QByteArray*>(picture->custom_ptr)->append(QByteArrayView(data, static_cast<qsizetype>(count)));
        return 1;
    };
    const WebPConfig config = lossless();
    if (!part.isSound || WebPEncode(&config, &part.picture) == 0)
        return encodingFailed();
    return bytes;
}

Result<QByteArray> encodeAnimation(const Bitmap& bitmap, const QList<Shot>& shots, QSize size)
{
    WebPAnimEncoderOptions options{};
    WebPAnimEncoderOptionsInit(&options);
    options.anim_params.bgcolor = 0;
    WebPAnimEncoder* encoder = WebPAnimEncoderNew(size.width(), size.height(), &options);
    WebPData data{};
    const auto cleanUp = qScopeGuard([&] {
        WebPDataClear(&data);
        WebPAnimEncoderDelete(encoder);
    });
    const WebPConfig config = lossless();
    int time = 0;
    for (const Shot& shot : shots) {
        Part part(bitmap, shot.area, size);
        if (!part.isSound || WebPAnimEncoderAdd(encoder, &part.picture, time, &config) == 0)
            return encodingFailed();
        time += shot.duration;
    }
    if (WebPAnimEncoderAdd(encoder, nullptr, time, nullptr) == 0 || WebPAnimEncoderAssemble(encoder, &data) == 0)
        return encodingFailed();
    return QByteArrayView(data.bytes, static_cast<qsizetype>(data.size)).toByteArray();
}

} // namespace petyard::webp

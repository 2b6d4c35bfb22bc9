#include "petfile/Png.h"

#include "core/Text.h"

#include <QtEndian>

#include <png.h>

#include <cstring>

namespace petyard::png {
namespace {

struct Source {
    QByteArrayView unread;
    QString error;
};

void readBytes(png_structp reader, png_bytep into, size_t count)
{
    auto* source = static_cast<Source*>(png_get_io_ptr(reader));
    if (count > static_cast<size_t>(source->unread.size()))
        png_error(reader, "the file ends too early");
    std::memcpy(into, source->unread.data(), count);
    source->unread = source->unread.sliced(static_cast<qsizetype>(count));
}

[[noreturn]] void onError(png_structp reader, png_const_charp message)
{
    static_cast<Source*>(png_get_error_ptr(reader))->error = QString::fromLatin1(message);
    png_longjmp(reader, 1);
}

/// libpng leaves by longjmp, so nothing in this function may have a destructor.
bool readPixels(png_structp reader, png_infop info, Bitmap& bitmap)
{
    if (setjmp(png_jmpbuf(reader)) != 0)
        return false;
    // Text and profile chunks are compressed, and are of no use here.
    png_set_keep_unknown_chunks(reader, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(reader, info);
    png_set_expand(reader);
    png_set_scale_16(reader);
    png_set_gray_to_rgb(reader);
    png_set_add_alpha(reader, 0xff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(reader);
    png_read_update_info(reader, info);
    if (png_get_rowbytes(reader, info) != bitmap.stride())
        png_error(reader, "unexpected pixel format");
    for (int pass = 0; pass < passes; ++pass) {
        for (size_t offset = 0; offset < bitmap.bytes.size(); offset += bitmap.stride())
            png_read_row(reader, &bitmap.bytes[offset], nullptr);
    }
    return true;
}

} // namespace

bool matches(const QByteArray& bytes)
{
    return bytes.startsWith("\x89PNG");
}

Result<QSize> sizeOf(const QByteArray& bytes)
{
    if (bytes.size() < 24 || bytes.mid(12, 4) != "IHDR")
        return Error{Text::tr("its header is broken")};
    const QSize size(qFromBigEndian<qint32>(bytes.constData() + 16), qFromBigEndian<qint32>(bytes.constData() + 20));
    if (size.isEmpty())
        return Error{Text::tr("its header is broken")};
    return size;
}

Result<Bitmap> decode(const QByteArray& bytes, QSize size)
{
    Source source{bytes, Text::tr("out of memory")};
    Bitmap bitmap(size);
    png_structp reader =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &source, onError, [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(reader);
    png_set_read_fn(reader, &source, readBytes);
    const bool whole = info != nullptr && readPixels(reader, info, bitmap);
    png_destroy_read_struct(&reader, &info, nullptr);
    if (!whole)
        return Error{source.error};
    return bitmap;
}

} // namespace petyard::png

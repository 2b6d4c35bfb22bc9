#include "overlay/wayland/SlidePool.h"

#include <cmath>

#include <sys/mman.h>

namespace petyard::wayland {
namespace {

/// Pages that are never written cost nothing.
constexpr qint64 fileBytes = qint64{4} << 20;
constexpr int mostPadding = 24;

/// The least length in units that holds these pixels and is itself a whole number of pixels. With any other, the
/// compositor would resample the slide at a scale such as 1.25.
int unitsFor(int pixels, double scale)
{
    const int least = static_cast<int>(std::ceil(pixels / scale - 1e-6));
    for (int units = least; units < least + mostPadding; ++units) {
        if (std::abs(units * scale - std::round(units * scale)) < 1e-3)
            return units;
    }
    return least;
}

} // namespace

std::shared_ptr<const BufferSlide> SlidePool::upload(const QImage& image)
{
    auto slide = std::make_shared<BufferSlide>();
    slide->scale = image.devicePixelRatio();
    slide->size = {unitsFor(image.width(), slide->scale), unitsFor(image.height(), slide->scale)};
    // What a copy takes from beyond the image is clear.
    const QImage padded =
        image.convertToFormat(QImage::Format_ARGB32_Premultiplied).copy(QRect({}, slide->size * slide->scale));
    const qint64 bytes = padded.sizeInBytes();
    if (padded.isNull() || !makeRoom(bytes))
        return slide;
    const auto offset = static_cast<int32_t>(m_file.pos());
    if (m_file.write(reinterpret_cast<const char*>(padded.constBits()), bytes) == bytes) {
        slide->buffer.reset(wl_shm_pool_create_buffer(m_pool.get(), offset, padded.width(), padded.height(),
                                                      static_cast<int32_t>(padded.bytesPerLine()),
                                                      WL_SHM_FORMAT_ARGB8888));
    }
    return slide;
}

void SlidePool::endBatch()
{
    m_pool.reset();
    m_file.close();
}

bool SlidePool::makeRoom(qint64 bytes)
{
    if (m_pool && m_file.pos() + bytes <= m_file.size())
        return true;
    endBatch();
    const qint64 size = std::max(bytes, fileBytes);
    const int descriptor = memfd_create("petyard-slides", MFD_CLOEXEC);
    if (descriptor < 0 || !m_file.open(descriptor, QFile::ReadWrite | QFile::Unbuffered, QFile::AutoCloseHandle) ||
        !m_file.resize(size))
        return false;
    m_pool.reset(wl_shm_create_pool(m_shm, descriptor, static_cast<int32_t>(size)));
    return true;
}

} // namespace petyard::wayland

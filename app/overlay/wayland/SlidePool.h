#pragma once

#include "overlay/Overlay.h"
#include "senses/wayland/Owned.h"

#include <QFile>

namespace petyard::wayland {

/// Its pixels never change, so any number of surfaces may show it, and nobody waits for its release.
struct BufferSlide final : Slide {
    Owned<wl_buffer> buffer; ///< Null if the image was empty, or memory ran out.
    QSize size;              ///< In the desktop's units.
    double scale = 1;
};

/// Writes slides one after another into shared files, and maps none of them. A file is freed with its last slide.
/// One for each slide would use up the compositor's descriptors, so those that come together share one.
class SlidePool {
public:
    explicit SlidePool(wl_shm* shm) : m_shm(shm) {}

    std::shared_ptr<const BufferSlide> upload(const QImage& image);
    /// Later slides get another file, so that they do not keep the memory of these alive.
    void endBatch();

private:
    bool makeRoom(qint64 bytes);

    wl_shm* m_shm;
    QFile m_file;
    Owned<wl_shm_pool> m_pool;
};

} // namespace petyard::wayland

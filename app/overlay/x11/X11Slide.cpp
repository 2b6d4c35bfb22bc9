#include "overlay/x11/X11Slide.h"

#include "sprites/Images.h"

#include <span>

namespace petyard {
namespace {

/// Each pixel opaque in its own colour, or clear. A premultiplied edge would show as a dark outline.
QImage hardened(const QImage& image)
{
    QImage hard = image.convertToFormat(QImage::Format_ARGB32);
    const std::span pixels(reinterpret_cast<QRgb*>(hard.bits()), hard.sizeInBytes() / sizeof(QRgb));
    for (QRgb& pixel : pixels)
        pixel = qAlpha(pixel) >= 128 ? pixel | 0xff000000 : 0;
    return hard;
}

} // namespace

X11Slide::X11Slide(const X11Connection& x, const QImage& image, bool hasCompositor)
    : m_xcb(x.xcb()), m_size(image.size()), m_pixmap(xcb_generate_id(m_xcb))
{
    const QImage pixels = hasCompositor ? image : hardened(image);
    if (!hasCompositor)
        m_shape = x.createRegion(clickableRegion(pixels));
    xcb_create_pixmap(m_xcb, 32, m_pixmap, x.root(), m_size.width(), m_size.height());
    const xcb_gcontext_t context = xcb_generate_id(m_xcb);
    xcb_create_gc(m_xcb, context, m_pixmap, 0, nullptr);
    xcb_put_image(m_xcb, XCB_IMAGE_FORMAT_Z_PIXMAP, m_pixmap, context, m_size.width(), m_size.height(), 0, 0, 0, 32,
                  pixels.sizeInBytes(), pixels.constBits());
    xcb_free_gc(m_xcb, context);
}

X11Slide::~X11Slide()
{
    xcb_free_pixmap(m_xcb, m_pixmap);
    if (m_shape != XCB_NONE)
        xcb_xfixes_destroy_region(m_xcb, m_shape);
}

} // namespace petyard

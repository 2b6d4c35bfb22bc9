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

QRect boundsOfArt(const QImage& image)
{
    const auto shows = [](QRgb pixel) { return qAlpha(pixel) > 0; };
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width());
        const auto first = std::ranges::find_if(row, shows);
        if (first != row.end()) {
            const auto end = std::find_if(row.rbegin(), row.rend(), shows).base();
            bounds |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1);
        }
    }
    return bounds;
}

} // namespace

X11Slide::X11Slide(const X11Connection& x, const QImage& image, bool hasCompositor)
    : m_x(x), m_xcb(x.xcb()), m_size(image.size()), m_art(boundsOfArt(image)), m_pixmap(xcb_generate_id(m_xcb))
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

xcb_render_picture_t X11Slide::picture() const
{
    if (m_picture == XCB_NONE)
        m_picture = m_x.createPicture(m_pixmap);
    return m_picture;
}

X11Slide::~X11Slide()
{
    if (m_picture != XCB_NONE)
        xcb_render_free_picture(m_xcb, m_picture);
    xcb_free_pixmap(m_xcb, m_pixmap);
    if (m_shape != XCB_NONE)
        xcb_xfixes_destroy_region(m_xcb, m_shape);
}

} // namespace petyard

#pragma once

#include "overlay/Overlay.h"
#include "senses/x11/X11Connection.h"

namespace petyard {

/// An image that lives in the X server, so that showing it is one small request.
class X11Slide final : public Slide {
public:
    /// With no compositor a pixel is either there or not. The image then gets a hard edge, and a shape to be cut to.
    X11Slide(const X11Connection& x, const QImage& image, bool hasCompositor);
    ~X11Slide() override;
    Q_DISABLE_COPY_MOVE(X11Slide)

    QSize size() const { return m_size; }
    /// Around its pixels that are not clear.
    QRect art() const { return m_art; }
    xcb_pixmap_t pixmap() const { return m_pixmap; }
    /// Made when it is first asked for.
    xcb_render_picture_t picture() const;
    /// None under a compositor.
    xcb_xfixes_region_t shape() const { return m_shape; }

private:
    const X11Connection& m_x;
    xcb_connection_t* m_xcb;
    QSize m_size;
    QRect m_art;
    xcb_pixmap_t m_pixmap;
    xcb_xfixes_region_t m_shape = XCB_NONE;
    mutable xcb_render_picture_t m_picture = XCB_NONE;
};

} // namespace petyard

#include "overlay/x11/X11Strip.h"

#include "overlay/x11/X11Pane.h"

namespace petyard {
namespace {

/// Joins those that touch, so that no pixel is painted twice.
QList<QRect> joined(QList<QRect> parts)
{
    parts.removeAll(QRect());
    std::ranges::sort(parts, {}, &QRect::left);
    QList<QRect> apart;
    for (const QRect& part : std::as_const(parts)) {
        if (!apart.isEmpty() && part.left() <= apart.last().right())
            apart.last() |= part;
        else
            apart.append(part);
    }
    return apart;
}

} // namespace

X11Strip::X11Strip(X11Connection& x, const QRect& area)
    : m_x(x), m_area(area), m_window(createClearWindow(x, area, XCB_EVENT_MASK_EXPOSURE, XCB_NONE)),
      m_picture(x.createPicture(m_window))
{
    const xcb_pixmap_t scratch = xcb_generate_id(x.xcb());
    xcb_create_pixmap(x.xcb(), 32, scratch, x.root(), area.width(), area.height());
    m_scratch = x.createPicture(scratch);
    xcb_free_pixmap(x.xcb(), scratch);
    xcb_map_window(x.xcb(), m_window);
}

X11Strip::~X11Strip()
{
    xcb_render_free_picture(m_x.xcb(), m_scratch);
    xcb_render_free_picture(m_x.xcb(), m_picture);
    xcb_destroy_window(m_x.xcb(), m_window);
}

void X11Strip::show(const QList<Figure>& figures)
{
    const QList<Figure> before = std::exchange(m_figures, figures);
    QList<QRect> changed;
    for (const auto& [some, others] : {std::pair(&before, &figures), std::pair(&figures, &before)}) {
        for (const Figure& figure : *some) {
            if (!others->contains(figure))
                changed.append(figure.art());
        }
    }
    for (const QRect& part : joined(changed))
        paint(part);
}

void X11Strip::paint(const QRect& part)
{
    const auto put = [this](uint8_t mode, xcb_render_picture_t from, QPoint fromCorner, xcb_render_picture_t to,
                            const QRect& rect) {
        const auto narrow = [](int value) { return static_cast<int16_t>(value); };
        const QPoint source = rect.topLeft() - fromCorner;
        const QPoint target = rect.topLeft() - m_area.topLeft();
        xcb_render_composite(m_x.xcb(), mode, from, XCB_NONE, to, narrow(source.x()), narrow(source.y()), 0, 0,
                             narrow(target.x()), narrow(target.y()), rect.width(), rect.height());
    };
    QList<Figure> inside = m_figures;
    inside.removeIf([&part](const Figure& figure) { return !figure.art().intersects(part); });
    if (inside.isEmpty())
        return put(XCB_RENDER_PICT_OP_CLEAR, m_scratch, m_area.topLeft(), m_picture, part);
    // Beyond its edges a picture is clear, so the first also wipes the rest.
    const xcb_render_picture_t canvas = inside.size() == 1 ? m_picture : m_scratch;
    put(XCB_RENDER_PICT_OP_SRC, inside.first().slide->picture(), inside.first().rect.topLeft(), canvas, part);
    for (const Figure& figure : inside.mid(1))
        put(XCB_RENDER_PICT_OP_OVER, figure.slide->picture(), figure.rect.topLeft(), canvas, figure.art() & part);
    if (canvas != m_picture)
        put(XCB_RENDER_PICT_OP_SRC, m_scratch, m_area.topLeft(), m_picture, part);
}

} // namespace petyard

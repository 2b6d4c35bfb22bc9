#include "senses/x11/X11Monitors.h"

#include "senses/SeenWindow.h"

#include <xcb/randr.h>

namespace petyard {
namespace {

QList<xcb_randr_monitor_info_t> monitorsOf(const X11Connection& x)
{
    QList<xcb_randr_monitor_info_t> monitors;
    if (const auto reply =
            owned(xcb_randr_get_monitors_reply(x.xcb(), xcb_randr_get_monitors(x.xcb(), x.root(), 1), nullptr))) {
        for (auto each = xcb_randr_get_monitors_monitors_iterator(reply.get()); each.rem > 0;
             xcb_randr_monitor_info_next(&each))
            monitors.insert(each.data->primary != 0 ? 0 : monitors.size(), *each.data);
    }
    return monitors;
}

/// A strut is measured from the root's edge, and so reaches across any monitors between that and its panel.
QRect withoutStrut(QRect area, const X11Client& panel, const QRect& root)
{
    if (!panel.isInSight || !area.intersects(panel.rect))
        return area;
    const auto depth = [&panel](int side) { return static_cast<int>(std::min(panel.strut.value(side), 0x7fffU)); };
    const QRect rest = area & (root - QMargins(depth(0), depth(2), depth(1), depth(3)));
    return rest.isEmpty() ? area : rest;
}

QRectF inUnits(const QRect& rect, double scale)
{
    return {QPointF(rect.topLeft()) / scale, QSizeF(rect.size()) / scale};
}

} // namespace

X11Monitors X11Monitors::read(const X11Connection& x)
{
    X11Monitors monitors;
    if (const auto size = owned(xcb_get_geometry_reply(x.xcb(), xcb_get_geometry(x.xcb(), x.root()), nullptr)))
        monitors.root = {0, 0, size->width, size->height};
    for (const xcb_randr_monitor_info_t& monitor : monitorsOf(x)) {
        const QRect area(monitor.x, monitor.y, monitor.width, monitor.height);
        if (!area.isEmpty() && !monitors.areas.contains(area))
            monitors.areas.append(area);
    }
    // A mirror shows part of another monitor, and is no place of its own.
    const QList<QRect> all = monitors.areas;
    monitors.areas.removeIf([&all](const QRect& area) {
        return std::ranges::any_of(all, [&area](const QRect& other) { return other != area && other.contains(area); });
    });
    if (monitors.areas.isEmpty())
        monitors.areas.append(monitors.root);

    const QList<uint32_t> work = x.numbers(x.askNumbers(x.root(), x.atoms()._NET_WORKAREA));
    const auto number = [&work](int index) { return static_cast<int>(std::min(work.value(index), 0x7fffU)); };
    monitors.workArea = {number(0), number(1), number(2), number(3)};
    return monitors;
}

Screens X11Monitors::screens(const QList<X11Client>& clients, double scale) const
{
    Screens screens;
    for (const QRect& area : areas) {
        // Some desktops' panels are no windows, and show only in the window manager's rectangle.
        QRect usable = areas.size() == 1 && workArea.intersects(area) ? workArea & area : area;
        for (const X11Client& client : clients)
            usable = withoutStrut(usable, client, root);
        screens.monitors.append({inUnits(area, scale), inUnits(usable, scale), scale});
    }
    QList<SeenWindow> windows;
    for (const X11Client& client : clients) {
        if (client.isInSight && (client.isOrdinary || client.isFullscreen))
            windows.append({client.id, inUnits(client.rect, scale), client.isFullscreen, client.isBorderless,
                            client.floats, client.hasKeyboard});
    }
    addWindows(screens, windows);
    return screens;
}

bool isXWayland(const X11Connection& x)
{
    // Before version 23 it has no extension of that name, and only its monitors' names tell.
    return x.hasExtension("XWAYLAND") ||
           std::ranges::any_of(monitorsOf(x), [&x](const xcb_randr_monitor_info_t& monitor) {
               const auto name =
                   owned(xcb_get_atom_name_reply(x.xcb(), xcb_get_atom_name(x.xcb(), monitor.name), nullptr));
               return name && QByteArrayView(xcb_get_atom_name_name(name.get()), name->name_len).startsWith("XWAYLAND");
           });
}

} // namespace petyard

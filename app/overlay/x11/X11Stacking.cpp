#include "overlay/x11/X11Stacking.h"

namespace petyard {
namespace {

/// The root's children that lie above every frame, from the lowest up.
QList<xcb_window_t> windowsAbove(const X11Connection& x, const QList<xcb_window_t>& frames)
{
    const auto tree = owned(xcb_query_tree_reply(x.xcb(), xcb_query_tree(x.xcb(), x.root()), nullptr));
    QList<xcb_window_t> above;
    for (int index = tree ? tree->children_len - 1 : -1; index >= 0; --index) {
        const xcb_window_t window = xcb_query_tree_children(tree.get())[index];
        if (frames.contains(window))
            break;
        above.prepend(window);
    }
    return above;
}

/// A window manager's own, which it need not mark as unmanaged.
bool isMenu(const X11Connection& x, xcb_window_t window)
{
    return x.numbers(x.askNumbers(window, x.atoms()._NET_WM_WINDOW_TYPE))
        .contains(x.atoms()._NET_WM_WINDOW_TYPE_POPUP_MENU);
}

/// The first of them that is a popup on show. A window manager's own helpers are specks, or take only input.
xcb_window_t firstPopupOf(const X11Connection& x, const QList<xcb_window_t>& windows)
{
    QList<std::pair<xcb_get_window_attributes_cookie_t, xcb_get_geometry_cookie_t>> asked;
    for (const xcb_window_t window : windows)
        asked.append({xcb_get_window_attributes(x.xcb(), window), xcb_get_geometry(x.xcb(), window)});
    xcb_window_t popup = XCB_NONE;
    for (qsizetype index = 0; index < windows.size(); ++index) {
        const auto attributes = owned(xcb_get_window_attributes_reply(x.xcb(), asked[index].first, nullptr));
        const auto size = owned(xcb_get_geometry_reply(x.xcb(), asked[index].second, nullptr));
        if (popup == XCB_NONE && attributes && size && attributes->map_state == XCB_MAP_STATE_VIEWABLE &&
            size->depth > 0 && std::min(size->width, size->height) > 16 &&
            (attributes->override_redirect != 0 || isMenu(x, windows[index])))
            popup = windows[index];
    }
    return popup;
}

} // namespace

void stackAbove(const X11Connection& x, const QList<xcb_window_t>& panes, const QList<xcb_window_t>& frames)
{
    QList<xcb_window_t> others = windowsAbove(x, frames);
    others.removeIf([&panes](xcb_window_t window) { return panes.contains(window); });
    // As high as may be, and not just over the frames: a window manager raises a frame to just under its helpers.
    stackUnder(x, panes, firstPopupOf(x, others));
}

void stackUnder(const X11Connection& x, const QList<xcb_window_t>& panes, xcb_window_t above)
{
    for (auto pane = panes.rbegin(); pane != panes.rend(); above = *pane++) {
        const uint32_t toTop = XCB_STACK_MODE_ABOVE;
        const std::array<uint32_t, 2> under{above, XCB_STACK_MODE_BELOW};
        if (above == XCB_NONE)
            xcb_configure_window(x.xcb(), *pane, XCB_CONFIG_WINDOW_STACK_MODE, &toTop);
        else
            xcb_configure_window(x.xcb(), *pane, XCB_CONFIG_WINDOW_SIBLING | XCB_CONFIG_WINDOW_STACK_MODE,
                                 under.data());
    }
}

} // namespace petyard

#include "senses/x11/X11Raising.h"

#include "senses/x11/X11Windows.h"

namespace petyard {
namespace {

QString titleOfWindow(const X11Connection& x, xcb_window_t window)
{
    for (const xcb_atom_t name : {x.atoms()._NET_WM_NAME, xcb_atom_t{XCB_ATOM_WM_NAME}}) {
        const auto reply = owned(xcb_get_property_reply(x.xcb(), x.askNumbers(window, name), nullptr));
        if (reply && reply->format == 8)
            return QString::fromUtf8(static_cast<const char*>(xcb_get_property_value(reply.get())), reply->value_len);
    }
    return {};
}

xcb_window_t findWindow(const X11Connection& x, const Senses::WindowHints& hints)
{
    const auto numbersOf = [&x](xcb_window_t window, xcb_atom_t name) { return x.numbers(x.askNumbers(window, name)); };
    // The nearest process, then the named window, then a fitting title, then the highest.
    std::tuple<qsizetype, bool, bool> best{hints.pids.size(), true, true};
    xcb_window_t found = XCB_NONE;
    for (const xcb_window_t window : managedWindows(x)) {
        const uint32_t type = standardType(x, numbersOf(window, x.atoms()._NET_WM_WINDOW_TYPE));
        const qsizetype owner = hints.pids.indexOf(qint64{numbersOf(window, x.atoms()._NET_WM_PID).value(0)});
        if (type != x.atoms()._NET_WM_WINDOW_TYPE_NORMAL || (owner < 0 && window != hints.id))
            continue;
        const std::tuple rank(owner < 0 ? hints.pids.size() : owner, window != hints.id,
                              !titleOfWindow(x, window).contains(hints.titleWord));
        if (rank <= best)
            std::tie(best, found) = std::pair(rank, window);
    }
    return found;
}

void tellManager(const X11Connection& x, xcb_window_t window, xcb_atom_t type, uint32_t value)
{
    const xcb_client_message_event_t message{XCB_CLIENT_MESSAGE, 32, 0, window, type, {.data32 = {value}}};
    xcb_send_event(x.xcb(), 0, x.root(), XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY | XCB_EVENT_MASK_SUBSTRUCTURE_REDIRECT,
                   reinterpret_cast<const char*>(&message));
}

} // namespace

bool raiseX11Window(X11Connection& x, const Senses::WindowHints& hints)
{
    constexpr uint32_t onEveryWorkspace = 0xffffffff;
    const xcb_window_t window = findWindow(x, hints);
    if (window != XCB_NONE) {
        const uint32_t workspace =
            x.numbers(x.askNumbers(window, x.atoms()._NET_WM_DESKTOP)).value(0, onEveryWorkspace);
        if (workspace != onEveryWorkspace)
            tellManager(x, x.root(), x.atoms()._NET_CURRENT_DESKTOP, workspace);
        tellManager(x, window, x.atoms()._NET_ACTIVE_WINDOW, XCB_EWMH_CLIENT_SOURCE_TYPE_OTHER);
    }
    x.flush();
    return window != XCB_NONE;
}

} // namespace petyard

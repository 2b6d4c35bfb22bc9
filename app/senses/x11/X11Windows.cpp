#include "senses/x11/X11Windows.h"

namespace petyard {
namespace {

constexpr int gatheringMs = 16;

/// Left, right, top and bottom.
QMargins marginsFrom(const QList<uint32_t>& extents)
{
    const auto side = [&extents](int index) { return static_cast<int>(std::min(extents.value(index), 1000U)); };
    return {side(0), side(2), side(1), side(3)};
}

bool hasRootProperty(const X11Connection& x, const char* name)
{
    const auto reply = owned(xcb_get_property_reply(x.xcb(), x.askNumbers(x.root(), x.atom(name)), nullptr));
    return reply && reply->value_len > 0;
}

} // namespace

xcb_atom_t standardType(const X11Connection& x, const QList<uint32_t>& types)
{
    const xcb_ewmh_connection_t& atoms = x.atoms();
    const std::array standard{atoms._NET_WM_WINDOW_TYPE_NORMAL,        atoms._NET_WM_WINDOW_TYPE_DIALOG,
                              atoms._NET_WM_WINDOW_TYPE_DESKTOP,       atoms._NET_WM_WINDOW_TYPE_DOCK,
                              atoms._NET_WM_WINDOW_TYPE_TOOLBAR,       atoms._NET_WM_WINDOW_TYPE_MENU,
                              atoms._NET_WM_WINDOW_TYPE_UTILITY,       atoms._NET_WM_WINDOW_TYPE_SPLASH,
                              atoms._NET_WM_WINDOW_TYPE_DROPDOWN_MENU, atoms._NET_WM_WINDOW_TYPE_POPUP_MENU,
                              atoms._NET_WM_WINDOW_TYPE_TOOLTIP,       atoms._NET_WM_WINDOW_TYPE_NOTIFICATION,
                              atoms._NET_WM_WINDOW_TYPE_COMBO,         atoms._NET_WM_WINDOW_TYPE_DND};
    const auto found = std::ranges::find_first_of(types, standard);
    return found == types.end() ? atoms._NET_WM_WINDOW_TYPE_NORMAL : *found;
}

QList<uint32_t> managedWindows(const X11Connection& x)
{
    const auto askedAll = x.askNumbers(x.root(), x.atoms()._NET_CLIENT_LIST);
    QList<uint32_t> stacked = x.numbers(x.askNumbers(x.root(), x.atoms()._NET_CLIENT_LIST_STACKING));
    // Xfwm4 leaves a session's first window out of its stacking list.
    for (const uint32_t window : x.numbers(askedAll)) {
        if (!stacked.contains(window))
            stacked.append(window);
    }
    return stacked;
}

X11Windows::X11Windows(X11Connection& x, std::function<void()> changed)
    : m_x(x), m_ownShadow(x.atom("_GTK_FRAME_EXTENTS")), m_tiles(hasRootProperty(x, "I3_PID"))
{
    m_gathering.setSingleShot(true);
    m_gathering.setInterval(gatheringMs);
    QObject::connect(&m_gathering, &QTimer::timeout, [this, changed = std::move(changed)] {
        if (refresh())
            changed();
    });
    QObject::connect(&x, &X11Connection::received, &m_gathering,
                     [this](const xcb_generic_event_t& event) { handle(event); });
    refresh();
}

X11Windows::~X11Windows()
{
    for (const X11Client& client : std::as_const(m_clients)) {
        m_x.selectEvents(client.id, 0);
        m_x.selectEvents(client.frame, 0);
    }
}

void X11Windows::handle(const xcb_generic_event_t& event)
{
    const xcb_ewmh_connection_t& atoms = m_x.atoms();
    switch (typeOf(event)) {
    case XCB_PROPERTY_NOTIFY: {
        const auto& change = as<xcb_property_notify_event_t>(event);
        const std::array watched{atoms._NET_CLIENT_LIST_STACKING,
                                 atoms._NET_CLIENT_LIST,
                                 atoms._NET_ACTIVE_WINDOW,
                                 atoms._NET_WM_STATE,
                                 atoms._NET_FRAME_EXTENTS,
                                 atoms._NET_WM_STRUT,
                                 atoms._NET_WM_STRUT_PARTIAL,
                                 atoms._NET_WM_DESKTOP,
                                 m_ownShadow};
        if (std::ranges::count(watched, change.atom) > 0)
            noteChange(change.window);
        if (change.atom == atoms._NET_CURRENT_DESKTOP) {
            for (const X11Client& client : std::as_const(m_clients))
                noteChange(client.id);
        }
        return;
    }
    case XCB_REPARENT_NOTIFY:
        m_reframed.insert(as<xcb_reparent_notify_event_t>(event).window);
        [[fallthrough]];
    case XCB_CONFIGURE_NOTIFY:
    case XCB_MAP_NOTIFY:
    case XCB_UNMAP_NOTIFY:
        // These share their first fields. The root tells of all its children, panes too.
        if (const auto& told = as<xcb_map_notify_event_t>(event); told.event != m_x.root())
            noteChange(told.window);
        return;
    default:
        return;
    }
}

void X11Windows::noteChange(xcb_window_t window)
{
    m_changed.insert(window);
    if (!m_gathering.isActive())
        m_gathering.start();
}

bool X11Windows::refresh()
{
    QList<X11Client> clients;
    const auto askedActive = m_x.askNumbers(m_x.root(), m_x.atoms()._NET_ACTIVE_WINDOW);
    for (const xcb_window_t id : managedWindows(m_x)) {
        const auto known = std::ranges::find(std::as_const(m_clients), id, &X11Client::id);
        if (known == m_clients.cend() || m_reframed.contains(id))
            clients.append(read(id, follow(id)));
        else
            clients.append(m_changed.contains(id) || m_changed.contains(known->frame) ? read(id, known->frame)
                                                                                      : *known);
    }
    const xcb_window_t active = m_x.numbers(askedActive).value(0);
    for (X11Client& client : clients)
        client.hasKeyboard = client.id == active;
    m_changed.clear();
    m_reframed.clear();
    m_x.flush();
    return std::exchange(m_clients, clients) != clients;
}

X11Client X11Windows::read(xcb_window_t id, xcb_window_t frame) const
{
    xcb_connection_t* const xcb = m_x.xcb();
    const xcb_ewmh_connection_t& atoms = m_x.atoms();
    // All is asked before any answer is awaited, which makes it one round trip.
    const auto askedAttributes = xcb_get_window_attributes(xcb, id);
    const auto askedSize = xcb_get_geometry(xcb, id);
    const auto askedCorner = xcb_translate_coordinates(xcb, id, m_x.root(), 0, 0);
    const auto askedCurrent = m_x.askNumbers(m_x.root(), atoms._NET_CURRENT_DESKTOP);
    QHash<xcb_atom_t, xcb_get_property_cookie_t> asked;
    for (const xcb_atom_t name : {atoms._NET_WM_STATE, atoms._NET_WM_WINDOW_TYPE, atoms._NET_FRAME_EXTENTS, m_ownShadow,
                                  atoms._NET_WM_DESKTOP, atoms._NET_WM_STRUT_PARTIAL, atoms._NET_WM_STRUT})
        asked[name] = m_x.askNumbers(id, name);

    const auto attributes = owned(xcb_get_window_attributes_reply(xcb, askedAttributes, nullptr));
    const auto size = owned(xcb_get_geometry_reply(xcb, askedSize, nullptr));
    const auto corner = owned(xcb_translate_coordinates_reply(xcb, askedCorner, nullptr));
    const QList<uint32_t> current = m_x.numbers(askedCurrent);
    QHash<xcb_atom_t, QList<uint32_t>> has;
    for (const auto& [name, cookie] : asked.asKeyValueRange())
        has[name] = m_x.numbers(cookie);
    if (!attributes || !size || !corner)
        return {id, frame};

    const QList<uint32_t> state = has.value(atoms._NET_WM_STATE);
    const uint32_t type = standardType(m_x, has.value(atoms._NET_WM_WINDOW_TYPE));
    constexpr uint32_t everyDesktop = 0xffffffff;
    const uint32_t desktop = has.value(atoms._NET_WM_DESKTOP).value(0, everyDesktop);
    const bool isDialog = type == atoms._NET_WM_WINDOW_TYPE_DIALOG;
    return {.id = id,
            .frame = frame,
            .rect = QRect(corner->dst_x, corner->dst_y, size->width, size->height) +
                    marginsFrom(has.value(atoms._NET_FRAME_EXTENTS)) - marginsFrom(has.value(m_ownShadow)),
            .isInSight = attributes->map_state == XCB_MAP_STATE_VIEWABLE &&
                         !state.contains(atoms._NET_WM_STATE_HIDDEN) &&
                         (desktop == everyDesktop || desktop == current.value(0, desktop)),
            .isOrdinary = type == atoms._NET_WM_WINDOW_TYPE_NORMAL || isDialog,
            .isFullscreen = state.contains(atoms._NET_WM_STATE_FULLSCREEN),
            .isBorderless = marginsFrom(has.value(atoms._NET_FRAME_EXTENTS)).isNull() &&
                            !state.contains(atoms._NET_WM_STATE_MAXIMIZED_VERT) && !m_tiles,
            .floats = isDialog || state.contains(atoms._NET_WM_STATE_ABOVE),
            .strut = has.value(has.value(atoms._NET_WM_STRUT_PARTIAL).isEmpty() ? atoms._NET_WM_STRUT
                                                                                : atoms._NET_WM_STRUT_PARTIAL)};
}

xcb_window_t X11Windows::follow(xcb_window_t id) const
{
    xcb_window_t frame = id;
    while (const auto tree = owned(xcb_query_tree_reply(m_x.xcb(), xcb_query_tree(m_x.xcb(), frame), nullptr))) {
        if (tree->parent == m_x.root() || tree->parent == XCB_NONE)
            break;
        frame = tree->parent;
    }
    // The frame too: while a window is dragged, only its frame moves.
    m_x.selectEvents(frame, XCB_EVENT_MASK_STRUCTURE_NOTIFY);
    m_x.selectEvents(id, XCB_EVENT_MASK_STRUCTURE_NOTIFY | XCB_EVENT_MASK_PROPERTY_CHANGE);
    return frame;
}

} // namespace petyard

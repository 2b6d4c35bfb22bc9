#include "overlay/wayland/Pointer.h"

#include <linux/input-event-codes.h>

namespace petyard::wayland {
namespace {

/// How far a pane may have moved since the compositor judged a click to be ours.
constexpr int clickSlack = 24;

QPointF fromFixed(wl_fixed_t x, wl_fixed_t y)
{
    return {wl_fixed_to_double(x), wl_fixed_to_double(y)};
}

Qt::MouseButton buttonOf(uint32_t code)
{
    switch (code) {
    case BTN_LEFT:
        return Qt::LeftButton;
    case BTN_RIGHT:
        return Qt::RightButton;
    case BTN_MIDDLE:
        return Qt::MiddleButton;
    default:
        return Qt::NoButton;
    }
}

} // namespace

Pointer::Pointer(const Globals& globals, Scene& scene, wl_seat* seat) : m_globals(globals), m_scene(scene)
{
    static constexpr wl_seat_listener listener{.capabilities =
                                                   [](void* self, wl_seat* sender, uint32_t capabilities) {
                                                       static_cast<Pointer*>(self)->setCapabilities(sender,
                                                                                                    capabilities);
                                                   },
                                               .name = ignored};
    if (seat)
        wl_seat_add_listener(seat, &listener, this);
}

std::optional<QPointF> Pointer::position() const
{
    return m_focus ? std::optional(m_position) : std::nullopt;
}

void Pointer::checkFocus()
{
    if (m_scene.outputOf(m_focus))
        return;
    m_focus = nullptr;
    for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton, Qt::MiddleButton})
        release(button);
    hover(nullptr);
}

void Pointer::letGoIfAlone()
{
    const bool alone = m_focus != nullptr && m_buttons == Qt::NoButton && m_scene.paneAt(m_position, 0) == nullptr;
    if (!std::exchange(m_lettingGo, alone) && alone)
        m_scene.makeCompositorLookAgain();
}

void Pointer::setCapabilities(wl_seat* seat, uint32_t capabilities)
{
    static constexpr wl_pointer_listener listener{
        .enter = [](void* self, wl_pointer*, uint32_t serial, wl_surface* surface, wl_fixed_t x,
                    wl_fixed_t y) { static_cast<Pointer*>(self)->enter(serial, surface, fromFixed(x, y)); },
        .leave = [](void* self, auto...) { static_cast<Pointer*>(self)->m_focus = nullptr; },
        .motion = [](void* self, wl_pointer*, uint32_t /*time*/, wl_fixed_t x,
                     wl_fixed_t y) { static_cast<Pointer*>(self)->move(fromFixed(x, y)); },
        .button =
            [](void* self, wl_pointer*, uint32_t /*serial*/, uint32_t /*time*/, uint32_t code, uint32_t state) {
                if (state == WL_POINTER_BUTTON_STATE_PRESSED)
                    static_cast<Pointer*>(self)->press(buttonOf(code));
                else
                    static_cast<Pointer*>(self)->release(buttonOf(code));
            },
        .axis = ignored,
        // Leaving one layer and entering the next come in one frame, and do not end a drag.
        .frame = [](void* self, wl_pointer*) { static_cast<Pointer*>(self)->checkFocus(); },
        .axis_source = ignored,
        .axis_stop = ignored,
        .axis_discrete = ignored};
    if ((capabilities & WL_SEAT_CAPABILITY_POINTER) == 0) {
        m_pointer.reset();
        m_focus = nullptr;
    } else if (!m_pointer) {
        m_pointer.reset(wl_seat_get_pointer(seat));
        wl_pointer_add_listener(m_pointer.get(), &listener, this);
    }
}

void Pointer::enter(uint32_t serial, const wl_surface* surface, QPointF onLayer)
{
    const Output* output = m_scene.outputOf(surface);
    if (!output)
        return;
    m_focus = surface;
    if (const int scale = qCeil(output->monitor().scale); !m_cursor || m_cursor->scale() != scale)
        m_cursor.emplace(m_globals, scale);
    m_cursor->showOn(m_pointer.get(), serial);
    move(onLayer);
}

void Pointer::move(QPointF onLayer)
{
    const Output* output = m_scene.outputOf(m_focus);
    if (!output)
        return;
    m_position = output->area().topLeft() + onLayer;
    m_lettingGo = false;
    const bool held = m_buttons != Qt::NoButton;
    if (!held)
        hover(m_scene.paneAt(m_position, clickSlack));
    if (m_pane && (held || m_pane->role() != Pane::Role::Ornament))
        emit m_pane->moved(m_position);
}

void Pointer::press(Qt::MouseButton button)
{
    if (button == Qt::NoButton || !m_focus)
        return;
    // Panes come and go under a pointer that rests.
    if (m_buttons == Qt::NoButton)
        hover(m_scene.paneAt(m_position, clickSlack));
    m_buttons |= button;
    if (m_pane)
        emit m_pane->pressed(button, m_position);
}

void Pointer::release(Qt::MouseButton button)
{
    if (!m_buttons.testAnyFlag(button))
        return;
    m_buttons.setFlag(button, false);
    if (m_pane)
        emit m_pane->released(button, m_position);
}

void Pointer::hover(WaylandPane* pane)
{
    const QPointer<WaylandPane> previous = std::exchange(m_pane, pane);
    if (previous && previous != pane &&
        (previous->role() == Pane::Role::Menu || previous->role() == Pane::Role::Friend))
        emit previous->pointerLeft();
}

} // namespace petyard::wayland

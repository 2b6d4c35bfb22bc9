#pragma once

#include "senses/wayland/Connection.h"
#include "senses/wayland/Globals.h"

#include <QPointF>

#include <list>

namespace petyard::wayland {

/// Finds the pointer over other programs, through a cursor session for each monitor. The sessions last for one answer,
/// since an open one would wake us for every frame in which the pointer moves.
class PointerProbe {
public:
    struct Target {
        wl_output* output;
        QPointF corner;
        double scale;
    };

    PointerProbe(const Globals& globals, Connection& connection) : m_globals(globals), m_connection(connection) {}
    Q_DISABLE_COPY_MOVE(PointerProbe)

    void ask(wl_pointer* pointer, const QList<Target>& targets);
    /// The last answer, in the compositor's coordinates. Wlroots gives none while it draws the cursor in software.
    std::optional<QPointF> position() const { return m_position; }

private:
    struct Question {
        Target target;
        std::optional<QPointF>& answer;
        Owned<ext_image_capture_source_v1> source;
        Owned<ext_image_copy_capture_cursor_session_v1> session;
    };

    const Globals& m_globals;
    Connection& m_connection;
    std::list<Question> m_questions;
    Owned<wl_callback> m_answered;
    std::optional<QPointF> m_position;
};

} // namespace petyard::wayland

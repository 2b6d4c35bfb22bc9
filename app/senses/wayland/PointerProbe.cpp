#include "senses/wayland/PointerProbe.h"

namespace petyard::wayland {

void PointerProbe::ask(wl_pointer* pointer, const QList<Target>& targets)
{
    static constexpr ext_image_copy_capture_cursor_session_v1_listener session{
        .enter = ignored,
        .leave = ignored,
        .position =
            [](void* asked, auto*, int32_t x, int32_t y) {
                const Question& question = *static_cast<Question*>(asked);
                question.answer = question.target.corner + QPointF(x, y) / question.target.scale;
            },
        .hotspot = ignored};
    static constexpr wl_callback_listener answered{.done = [](void* self, auto...) {
        static_cast<PointerProbe*>(self)->m_questions.clear();
        static_cast<PointerProbe*>(self)->m_answered.reset();
    }};
    if (pointer == nullptr || !m_globals.cursorSources || !m_globals.cursorSessions || m_answered ||
        !m_connection.hasRoom())
        return;
    for (const Target& target : targets) {
        m_questions.push_back({target, m_position});
        Question& question = m_questions.back();
        question.source.reset(
            ext_output_image_capture_source_manager_v1_create_source(m_globals.cursorSources.get(), target.output));
        question.session.reset(ext_image_copy_capture_manager_v1_create_pointer_cursor_session(
            m_globals.cursorSessions.get(), question.source.get(), pointer));
        ext_image_copy_capture_cursor_session_v1_add_listener(question.session.get(), &session, &question);
    }
    m_answered.reset(wl_display_sync(m_connection.display()));
    wl_callback_add_listener(m_answered.get(), &answered, this);
    m_connection.send();
}

} // namespace petyard::wayland

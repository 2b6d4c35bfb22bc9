#include "overlay/Desktop.h"

namespace petyard {

Desktop::Desktop(Stage& stage, Overlay& overlay) : m_stage(stage), m_overlay(overlay)
{
    const auto measure = [this] { m_stage.setWorkAreas(m_overlay.workAreas()); };
    connect(&overlay, &Overlay::workAreasChanged, this, measure);
    connect(&stage, &Stage::castChanged, this, &Desktop::showCast);
    stage.setDesktopPointer([&overlay] { return overlay.pointer(); });
    measure();
    showCast();
}

Desktop::~Desktop()
{
    m_stage.setDesktopPointer({});
}

void Desktop::showCast()
{
    std::erase_if(m_shown, [this](const auto& shown) {
        const Actor* actor = m_stage.actor(shown.first);
        return actor == nullptr || actor->place() != Place::Desktop;
    });
    for (const auto& actor : m_stage.actors()) {
        if (actor->place() == Place::Desktop && !m_shown.contains(actor->id()))
            m_shown[actor->id()] = m_overlay.show(*actor);
    }
}

} // namespace petyard

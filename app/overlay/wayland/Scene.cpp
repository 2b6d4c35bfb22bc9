#include "overlay/wayland/Scene.h"

namespace petyard::wayland {
namespace {

constexpr int inputRectsPerMs = 3;

QImage clearPixel()
{
    QImage pixel(1, 1, QImage::Format_ARGB32_Premultiplied);
    pixel.fill(Qt::transparent);
    return pixel;
}

} // namespace

Scene::Scene(const Globals& globals, SlidePool& slides) : m_globals(globals), m_clearDot(slides.upload(clearPixel())) {}

bool Scene::catchUp()
{
    m_hasLostSight = false;
    if (m_passingLayer && (m_passingLayer->hasChanges() || m_passingLayer->isClosed())) {
        m_passingLayer->commit();
        m_passingLayer.reset();
    }
    std::erase_if(m_outputs, [this](const auto& entry) { return !m_globals.outputs.contains(entry.first); });
    QList<Monitor> monitors;
    for (const uint32_t name : m_globals.outputs) {
        const Output& output = m_outputs.try_emplace(name, m_globals, name, m_clearDot->buffer.get()).first->second;
        if (!output.layer())
            continue;
        monitors.append(output.monitor());
        monitors.last().presenting |= m_toplevels && m_toplevels->isPresentingOn(output.handle());
        if (output.layer()->hasChanges())
            m_picturesChanged = m_inputChanged = true;
    }
    // With every monitor off, friends wait where they were.
    if (monitors.isEmpty() || monitors == m_monitors)
        return false;
    m_monitors = monitors;
    m_picturesChanged = m_inputChanged = true;
    return true;
}

QList<PointerProbe::Target> Scene::probeTargets() const
{
    QList<PointerProbe::Target> targets;
    for (const auto& [name, output] : m_outputs) {
        if (output.layer())
            targets.append({output.handle(), output.area().topLeft(), output.monitor().scale});
    }
    return targets;
}

void Scene::watchToplevels(bool on)
{
    if (!on)
        m_toplevels.reset();
    else if (!m_toplevels)
        m_toplevels.emplace(m_globals);
}

const Output* Scene::outputOf(const wl_surface* surface) const
{
    for (const auto& [name, output] : m_outputs) {
        if (output.layer() && output.layer()->surface() == surface)
            return &output;
    }
    return nullptr;
}

WaylandPane* Scene::paneAt(QPointF position, int slack) const
{
    const QPoint point(qFloor(position.x()), qFloor(position.y()));
    for (int reach = 0; reach <= slack; reach += 4) {
        const QRect near = QRect(point, point).adjusted(-reach, -reach, reach, reach);
        const auto pane = std::find_if(m_panes.rbegin(), m_panes.rend(), [near](const WaylandPane* each) {
            return each->input().intersects(near.translated(-each->rect().topLeft()));
        });
        if (pane != m_panes.rend())
            return *pane;
    }
    return nullptr;
}

void Scene::makeCompositorLookAgain()
{
    m_passingLayer.emplace(m_globals, nullptr, m_clearDot->buffer.get());
}

void Scene::add(WaylandPane* pane)
{
    const auto isHigher = [pane](const WaylandPane* other) { return other->role() > pane->role(); };
    m_panes.insert(std::find_if(m_panes.cbegin(), m_panes.cend(), isHigher), pane);
}

void Scene::remove(WaylandPane* pane)
{
    m_panes.removeOne(pane);
    for (auto& [name, output] : m_outputs)
        output.forget(pane);
    m_picturesChanged = m_inputChanged = true;
    m_nextInput = {};
}

void Scene::sendChanges()
{
    const bool withInput = m_inputChanged && m_nextInput.hasExpired();
    int rects = 0;
    for (const auto& [name, output] : m_outputs) {
        Layer* layer = output.layer();
        if (!layer)
            continue;
        // All panes share the layer, so they come forward with a menu.
        layer->keepBehind(m_isBehind && (m_panes.isEmpty() || m_panes.last()->role() != Pane::Role::Menu));
        layer->showPanes(m_panes, output.area());
        if (withInput)
            rects += layer->takeInputOf(m_panes, output.area());
        const bool wasUnseen = layer->isUnseen();
        layer->commit();
        m_hasLostSight |= layer->isUnseen() && !wasUnseen;
    }
    m_picturesChanged = false;
    if (withInput) {
        m_inputChanged = false;
        m_nextInput.setRemainingTime(std::min(rects / inputRectsPerMs, longestInputLagMs));
    }
}

} // namespace petyard::wayland

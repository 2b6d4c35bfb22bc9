#pragma once

#include "overlay/wayland/Output.h"
#include "senses/wayland/PointerProbe.h"
#include "senses/wayland/Toplevels.h"

#include <QDeadlineTimer>

#include <map>

namespace petyard::wayland {

/// All panes and all outputs, and which of their changes the compositor has yet to hear.
class Scene {
public:
    Scene(const Globals& globals, SlidePool& slides);

    /// Acts on what the compositor has told. True if the monitors changed.
    bool catchUp();
    const QList<Monitor>& monitors() const { return m_monitors; }
    QList<PointerProbe::Target> probeTargets() const;
    void watchToplevels(bool on);
    /// Whether a layer has been found unseen since the last `catchUp`.
    bool hasLostSight() const { return m_hasLostSight; }
    /// The output whose layer that is, or null.
    const Output* outputOf(const wl_surface* surface) const;
    /// The highest pane that takes clicks there, or else within `slack`. Null if there is none.
    WaylandPane* paneAt(QPointF position, int slack) const;
    /// Sway looks for the surface under a resting pointer only when one is mapped, and not when an input region
    /// changes. This maps a clear one for an instant.
    void makeCompositorLookAgain();

    void add(WaylandPane* pane);
    void remove(WaylandPane* pane);
    void keepBehind(bool isBehind) { m_picturesChanged |= std::exchange(m_isBehind, isBehind) != isBehind; }
    void picturesChanged() { m_picturesChanged = true; }
    void inputChanged() { m_inputChanged = true; }

    bool hasNewPictures() const { return m_picturesChanged; }
    bool hasChanges() const { return m_picturesChanged || m_inputChanged; }
    /// A crowd's input region is large, and is sent less often than its pictures. So changes may remain, which a call
    /// after `longestInputLagMs` is sure to send.
    void sendChanges();

    static constexpr int longestInputLagMs = 200;

private:
    const Globals& m_globals;
    std::shared_ptr<const BufferSlide> m_clearDot;
    std::map<uint32_t, Output> m_outputs;
    std::optional<Layer> m_passingLayer;
    std::optional<Toplevels> m_toplevels;
    bool m_hasLostSight = false;
    QList<Monitor> m_monitors;
    QList<WaylandPane*> m_panes; ///< From the lowest up.
    QDeadlineTimer m_nextInput;
    bool m_picturesChanged = false;
    bool m_inputChanged = false;
    bool m_isBehind = false;
};

} // namespace petyard::wayland

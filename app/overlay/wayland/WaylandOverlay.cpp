#include "overlay/wayland/WaylandOverlay.h"

#include "overlay/wayland/Pointer.h"
#include "senses/wayland/Connection.h"
#include "senses/wayland/WaylandSenses.h"

namespace petyard {
namespace wayland {
namespace {

class WaylandOverlay final : public Overlay {
public:
    WaylandOverlay(std::unique_ptr<Connection> connection, std::unique_ptr<Globals> globals, Millis awayAfter)
        : m_connection(std::move(connection)), m_globals(std::move(globals)), m_slides(m_globals->shm.get()),
          m_scene(*m_globals, m_slides), m_seat(m_globals->bindSeat()), m_pointer(*m_globals, m_scene, m_seat.get()),
          m_probe(*m_globals, *m_connection),
          m_senses(*m_globals, m_seat.get(), awayAfter,
                   {m_scene.monitors(), [this] { return m_pointer.position(); },
                    [this](bool on) { watchToplevels(on); }, m_probe,
                    [this] { m_probe.ask(m_pointer.handle(), m_scene.probeTargets()); }})
    {
        m_lastInput.setSingleShot(true);
        m_lastInput.setTimerType(Qt::PreciseTimer);
        connect(&m_lastInput, &QTimer::timeout, this, &WaylandOverlay::flush);
        connect(m_connection.get(), &Connection::drained, this, &WaylandOverlay::flush);
        connect(m_connection.get(), &Connection::received, this, &WaylandOverlay::catchUp);
    }

    bool awaitMonitors()
    {
        m_scene.catchUp();
        // A compositor may put off sizing the layers until it has answered everything else.
        for (int attempt = 0; attempt < 3 && m_scene.monitors().isEmpty(); ++attempt) {
            if (!m_connection->roundTrip())
                return false;
        }
        return !m_scene.monitors().isEmpty();
    }

    QString name() const override { return "wayland"; }
    Senses& senses() override { return m_senses; }

    SharedSlide upload(const QImage& image) override { return m_slides.upload(image); }
    std::unique_ptr<Pane> createPane(Pane::Role role) override { return std::make_unique<WaylandPane>(m_scene, role); }

    void keepBehind(bool isBehind) override { m_scene.keepBehind(isBehind); }

    void flush() override
    {
        m_slides.endBatch();
        if (!m_scene.hasChanges() || !m_connection->hasRoom())
            return;
        m_scene.sendChanges();
        // Later, since whoever flushes may be in mid-step.
        if (m_scene.hasLostSight())
            QMetaObject::invokeMethod(this, &WaylandOverlay::catchUp, Qt::QueuedConnection);
        if (m_scene.hasChanges()) {
            m_lastInput.start(Scene::longestInputLagMs + 1);
        } else {
            m_lastInput.stop();
            m_pointer.letGoIfAlone();
        }
        if (m_pointer.position())
            m_connection->send();
        else
            m_connection->sendAndNap();
    }

private:
    void watchToplevels(bool on)
    {
        if (std::exchange(m_watchesToplevels, on) == on)
            return;
        m_scene.watchToplevels(on);
        m_connection->send();
        QMetaObject::invokeMethod(this, &WaylandOverlay::catchUp, Qt::QueuedConnection);
    }

    void catchUp()
    {
        const bool monitorsChanged = m_scene.catchUp();
        m_pointer.checkFocus();
        if (m_pointer.position())
            m_connection->endNap();
        // The first answer widens what the senses cover.
        const bool findsPointer = m_probe.position() && !std::exchange(m_hasFoundPointer, true);
        if (monitorsChanged || findsPointer)
            emit m_senses.screensChanged();
        if (m_scene.hasNewPictures())
            flush();
    }

    std::unique_ptr<Connection> m_connection;
    std::unique_ptr<Globals> m_globals;
    SlidePool m_slides;
    Scene m_scene;
    Owned<wl_seat> m_seat;
    Pointer m_pointer;
    PointerProbe m_probe;
    WaylandSenses m_senses;
    bool m_hasFoundPointer = false;
    /// Sends the input region that was held back, if no frame follows.
    QTimer m_lastInput;
    bool m_watchesToplevels = false;
};

} // namespace
} // namespace wayland

std::unique_ptr<Overlay> connectWayland(Millis awayAfterMs)
{
    using namespace wayland;
    // Without the variable libwayland tries "wayland-0", which may be the user's session on another console.
    if (qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        return nullptr;
    Owned<wl_display> display(wl_display_connect(nullptr));
    if (!display)
        return nullptr;
    auto connection = std::make_unique<Connection>(std::move(display));
    auto globals = std::make_unique<Globals>(connection->display());
    if (!connection->roundTrip() || !globals->canShowPanes())
        return nullptr;
    auto overlay = std::make_unique<WaylandOverlay>(std::move(connection), std::move(globals), awayAfterMs);
    return overlay->awaitMonitors() ? std::move(overlay) : nullptr;
}

} // namespace petyard

#include "senses/informants/InformedSenses.h"

#include "core/DesktopHelper.h"
#include "core/Text.h"

#include <QDBusConnectionInterface>
#include <QFileInfo>

namespace petyard {
namespace {

/// XWayland may count in other pixels than the compositor does.
QTransform fitting(const Survey& survey, const QList<Monitor>& monitors)
{
    QRectF theirs;
    QRectF ours;
    for (const Survey::Output& output : survey.outputs)
        theirs |= output.area;
    for (const Monitor& monitor : monitors)
        ours |= monitor.area;
    if (theirs.isEmpty() || ours.isEmpty())
        return {};
    const double scale = ours.width() / theirs.width();
    return QTransform().translate(ours.left(), ours.top()).scale(scale, scale).translate(-theirs.left(), -theirs.top());
}

const Survey::Output* outputOf(const Monitor& monitor, const Survey& survey, const QTransform& fit)
{
    const auto found = std::ranges::find_if(survey.outputs, [&](const Survey::Output& output) {
        return monitor.area.contains(fit.map(output.area.center()));
    });
    return found == survey.outputs.end() ? nullptr : &*found;
}

} // namespace

InformedSenses::InformedSenses(Senses& own, std::unique_ptr<Informant> informant)
    : m_own(own), m_informant(std::move(informant)), m_session(own.coverage().idle ? 0 : awayAfterMs)
{
    connect(&own, &Senses::screensChanged, this, &Senses::screensChanged);
    connect(&m_session, &SessionWatch::changed, this, &Senses::screensChanged);
    if (m_informant) {
        connect(m_informant.get(), &Informant::changed, this, [this] {
            m_own.watchWindows(m_isWatching && !(isInformed() && m_own.countsFromWorkArea()));
            emit screensChanged();
        });
    }
}

std::unique_ptr<Informant> InformedSenses::informantFor(const Senses& own)
{
    if (own.coverage().windows)
        return nullptr;
    if (const QString socket = qEnvironmentVariable("SWAYSOCK"); !socket.isEmpty())
        return swayInformant(socket);
    if (const QString instance = qEnvironmentVariable("HYPRLAND_INSTANCE_SIGNATURE"); !instance.isEmpty())
        return hyprlandInformant(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/hypr/" + instance);
    const QDBusConnectionInterface* bus = QDBusConnection::sessionBus().interface();
    const std::optional<HelperKind> kind =
        helperKindHere([bus](const QString& name) { return bus != nullptr && bus->isServiceRegistered(name).value(); });
    if (!kind)
        return nullptr;
    return kind == HelperKind::Gnome ? gnomeInformant() : kwinInformant();
}

Senses::Coverage InformedSenses::coverage() const
{
    const Coverage own = m_own.coverage();
    return {own.windows || isInformed(), own.pointer || (isInformed() && m_informant->knowsPointer()),
            own.idle || m_session.knowsIdleness(), own.fullscreen || isInformed()};
}

QStringList InformedSenses::limits() const
{
    const Coverage covers = coverage();
    if (!isInformed() && !m_session.knowsIdleness())
        return m_own.limits();
    QStringList lines;
    if (!covers.windows)
        lines.append(Text::tr("Friends see only programs that use XWayland: they keep off other title bars, lose the "
                              "pointer there, and may cover a fullscreen video."));
    else if (!covers.pointer)
        lines.append(Text::tr("Friends see the pointer only while it is over one of them."));
    if (!covers.idle)
        lines.append(Text::tr("Friends cannot tell when you are away, so they do not doze."));
    return lines;
}

Screens InformedSenses::screens() const
{
    Screens screens = m_own.screens();
    screens.isDark |= m_session.isLocked();
    const std::optional<Survey> survey = m_informant ? m_informant->survey() : std::nullopt;
    if (!survey)
        return screens;
    const QTransform fit = fitting(*survey, screens.monitors);
    QList<SeenWindow> windows = survey->windows;
    for (SeenWindow& window : windows) {
        const bool coversPanels =
            window.isFullscreen || std::ranges::any_of(survey->outputs, [&window](const Survey::Output& output) {
                return window.frame.contains(output.area);
            });
        window.frame = coversPanels ? fit.mapRect(window.frame) : toOurs(window.frame, *survey, screens.monitors, fit);
    }
    for (Monitor& monitor : screens.monitors) {
        // XWayland knows the panels of one monitor at most, and takes no native window into account.
        if (const Survey::Output* output = outputOf(monitor, *survey, fit);
            output != nullptr && !m_own.countsFromWorkArea()) {
            const QRectF workArea = fit.mapRect(output->workArea) & monitor.area;
            monitor.workArea = workArea.isEmpty() ? monitor.workArea : workArea;
            monitor.presenting = false;
        }
    }
    screens.windows.clear();
    addWindows(screens, windows);
    return screens;
}

QRectF InformedSenses::toOurs(const QRectF& rect, const Survey& survey, const QList<Monitor>& monitors,
                              const QTransform& fit) const
{
    const QRectF fitted = fit.mapRect(rect);
    for (const Monitor& monitor : monitors) {
        const Survey::Output* output = outputOf(monitor, survey, fit);
        // By their middles, since a tiling compositor takes its gaps off all sides.
        if (m_own.countsFromWorkArea() && output != nullptr && monitor.area.contains(fitted.center()))
            return fitted.translated(monitor.workArea.center() - fit.map(output->workArea.center()));
    }
    return fitted;
}

void InformedSenses::watchWindows(bool on)
{
    m_isWatching = on;
    if (m_informant)
        m_informant->watch(on);
    // X11 needs its windows all the same, to stack the panes.
    m_own.watchWindows(on && !(isInformed() && m_own.countsFromWorkArea()));
}

std::optional<QPointF> InformedSenses::pointer()
{
    std::optional<QPointF> told = isInformed() ? m_informant->pointer() : std::nullopt;
    if (!told) {
        told = m_own.distantPointer();
        if (const std::optional<QPointF> exact = m_own.pointer())
            return exact;
    }
    const std::optional<Survey> survey = m_informant ? m_informant->survey() : std::nullopt;
    if (!told || !survey)
        return told;
    const QList<Monitor> monitors = m_own.screens().monitors;
    return toOurs({*told, *told}, *survey, monitors, fitting(*survey, monitors)).topLeft();
}

bool InformedSenses::raiseWindow(const WindowHints& hints)
{
    return isInformed() ? m_informant->raise(hints.pids) : m_own.raiseWindow(hints);
}

void InformedSenses::reconsider()
{
    if (m_informant)
        m_informant->reconsider();
}

} // namespace petyard

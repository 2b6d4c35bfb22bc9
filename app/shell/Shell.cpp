#include "shell/Shell.h"

namespace petyard {

Shell::Shell(Home& home, Lawn lawn, quint32 seed)
    : m_stage(home.clock(), seed, std::move(lawn)), m_sheets(home.folders().frames(), m_decoder),
      m_troupe(home, m_stage, m_sheets), m_app(home, m_stage, *this), m_overlay(m_app), m_desktop(m_stage, m_overlay),
      m_windows(m_app)
{
    connect(&m_windows, &Windows::closed, this, &Shell::windowClosed);
    connect(&m_overlay, &Overlay::menuRequested, &m_windows, &Windows::showMenu);
    connect(&m_troupe, &Troupe::failed, &m_app,
            [this](const QString& message) { emit m_app.problem(tr("That could not be saved"), message); });
}

void Shell::open(std::optional<Mode> mode)
{
    const Mode usual = m_windows.mode() == Mode::Desktop ? Mode::Yard : m_windows.mode();
    m_windows.open(mode.value_or(usual));
}

void Shell::quit()
{
    m_troupe.rememberSpots();
    m_windows.open(Mode::Desktop);
    emit finished();
}

void Shell::windowClosed()
{
    // With nobody on the desktop there would be nothing left to see, or to quit from.
    if (m_stage.hasAnyone(Place::Desktop))
        open(Mode::Desktop);
    else
        quit();
}

} // namespace petyard

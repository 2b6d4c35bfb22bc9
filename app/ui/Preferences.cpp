#include "ui/Preferences.h"

#include "home/settings/Autostart.h"

namespace petyard {

Preferences::Preferences(Home& home) : m_home(home)
{
    connect(&home, &Home::settingsChanged, this, &Preferences::changed);
}

bool Preferences::startAtLogin() const
{
    return autostart::isOn();
}

void Preferences::setMute(bool isMute)
{
    if (std::exchange(m_isMute, isMute) != isMute)
        emit muteChanged();
}

void Preferences::change(const QString& key, const QString& word)
{
    SaveSettings save{m_home.settings(), key == "startAtLogin"};
    const Status chosen = save.wanted.set(key, word);
    if (const Status saved = chosen ? perform({&m_home}, save) : chosen; !saved)
        emit refused(saved.error().message);
}

} // namespace petyard

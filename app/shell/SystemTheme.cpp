#include "shell/SystemTheme.h"

#include <QDBusConnection>
#include <QDBusMessage>

namespace petyard {
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";
constexpr uint prefersDark = 1;

} // namespace

SystemTheme::SystemTheme(Home& home) : m_home(home)
{
    connect(&home, &Home::settingsChanged, this, &SystemTheme::listenIfWanted);
    listenIfWanted();
}

void SystemTheme::listenIfWanted()
{
    if (m_home.settings().text("theme") != "system" || std::exchange(m_isListening, true))
        return;
    // The slots' parameters are looked up by name.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, portalPath, portalSettings, "SettingChanged", this,
                SLOT(takeChange(QString, QString, QDBusVariant)));
    QDBusMessage read = QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "Read");
    read.setArguments({QString(appearanceGroup), QString(schemeKey)});
    bus.callWithCallback(read, this, SLOT(take(QDBusVariant)));
}

void SystemTheme::take(const QDBusVariant& value)
{
    // `Read` wraps its answer once more than the signal does.
    if (value.variant().canConvert<QDBusVariant>())
        take(value.variant().value<QDBusVariant>());
    else
        m_home.setSystemDark(value.variant().toUInt() == prefersDark);
}

void SystemTheme::takeChange(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group == appearanceGroup && key == schemeKey)
        take(value);
}

} // namespace petyard

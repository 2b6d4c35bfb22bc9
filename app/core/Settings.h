#pragma once

#include "core/Manners.h"
#include "core/Result.h"
#include "core/Scenery.h"

#include <QDateTime>
#include <QMap>
#include <QRect>
#include <QVariantMap>

namespace petyard {

/// The user's preferences. Every value is valid: a missing or unknown one reads as its default.
class Settings {
public:
    /// Refuses an unknown key or value, naming what is allowed.
    Status set(const QString& key, const QString& value);

    /// The values that were set, as text, for storage.
    const QMap<QString, QString>& chosen() const { return m_chosen; }
    /// Every setting, typed as in JSON.
    QVariantMap all() const;

    std::optional<Season> fixedSeason() const { return fromName<Season>(text("season")); }
    std::optional<Hemisphere> fixedHemisphere() const { return fromName<Hemisphere>(text("hemisphere")); }
    std::optional<TimeOfDay> fixedTime() const { return fromName<TimeOfDay>(text("timeOfDay")); }
    std::optional<Weather> fixedWeather() const { return fromName<Weather>(text("weather")); }
    Manners manners() const;
    bool keepsHistory() const { return isOn("history"); }
    /// The volume, from 0 for none to 100.
    int sound() const { return text("sound").toInt(); }
    bool isQuiet() const { return isOn("quiet"); }
    /// These two are what holds now, which `quiet` overrules.
    int audibleSound() const { return isQuiet() ? 0 : sound(); }
    QString chatter() const { return isQuiet() ? "off" : text("chatter"); }
    /// When hidden friends come back by themselves.
    std::optional<QDateTime> hiddenUntil() const;
    bool tray() const { return isOn("tray"); }
    /// What was last asked for. The autostart entry says what holds.
    bool startAtLogin() const { return isOn("startAtLogin"); }
    bool offerPlayPets() const { return isOn("offerPlayPets"); }
    std::optional<QRect> miniRect() const;
    void setMiniRect(const QRect& rect);

    QString text(const QString& key) const;
    bool isOn(const QString& key) const { return text(key) == "true"; }

private:
    QMap<QString, QString> m_chosen;
};

/// The word of `choices` that was typed, in any letter case, or an error that lists them.
Result<QString> choose(const QString& key, const QString& typed, const QStringList& choices);

} // namespace petyard

#include "core/Settings.h"

#include "core/Text.h"

#include <QRegularExpression>

namespace petyard {
namespace {

constexpr auto miniRectKey = "miniRect";
constexpr auto hiddenUntilKey = "hiddenUntil";
constexpr auto soundKey = "sound";

/// The first choice of each is its default.
const QMap<QString, QStringList>& settingChoices()
{
    static const QMap<QString, QStringList> choices{
        {"season", QStringList{"auto"} + namesOf<Season>()},
        {"hemisphere", QStringList{"auto"} + namesOf<Hemisphere>()},
        {"weather", QStringList{"auto"} + namesOf<Weather>()},
        {"timeOfDay", QStringList{"auto"} + namesOf<TimeOfDay>()},
        {"wander", {"true", "false"}},
        {"reducedMotion", {"false", "true"}},
        {"liveliness", namesOf<Liveliness>()},
        {"calmOnBattery", {"false", "true"}},
        {"climb", {"true", "false"}},
        {"hidden", {"false", "true"}},
        {hiddenUntilKey, {"never"}},
        {"quiet", {"false", "true"}},
        {"shy", {"false", "true"}},
        {"makeWay", {"true", "false"}},
        {"layer", {"above", "below"}},
        {"notify", {"false", "true"}},
        {"history", {"true", "false"}},
        {"tray", {"true", "false"}},
        {"startAtLogin", {"false", "true"}},
        {"theme", {"light", "dark", "system"}},
        {"chatter", {"seldom", "often", "off"}},
        {"language", {"auto", "en", "zh", "ja", "ko"}},
        {"yardMaximized", {"false", "true"}},
        {"offerPlayPets", {"true", "false"}},
        {"offerCodex", {"true", "false"}},
        {"offerExample", {"true", "false"}},
        {"galleries", {"false", "true"}},
        {"miniOnTop", {"true", "false"}},
        {miniRectKey, {"auto"}},
        {soundKey, {"0"}},
    };
    return choices;
}

std::optional<QRect> parseRect(const QString& text)
{
    static const QRegularExpression pattern(R"(^(-?\d{1,5}),(-?\d{1,5}),([1-9]\d{0,4}),([1-9]\d{0,4})$)");
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto number = [&match](int group) { return match.captured(group).toInt(); };
    return QRect(number(1), number(2), number(3), number(4));
}

} // namespace

Result<QString> choose(const QString& key, const QString& typed, const QStringList& choices)
{
    for (const QString& choice : choices) {
        if (sameWords(choice, typed.trimmed()))
            return choice;
    }
    return Error{Text::tr("%1 cannot be \"%2\". Choose from: %3.").arg(key, singleLine(typed), choices.join(", "))};
}

Status Settings::set(const QString& key, const QString& value)
{
    if (!settingChoices().contains(key)) {
        return Error{Text::tr("There is no setting \"%1\". The settings are: %2.")
                         .arg(singleLine(key), settingChoices().keys().join(", "))};
    }
    if (key == miniRectKey && value != "auto") {
        const QString compact = QString(value).remove(' ');
        if (!parseRect(compact))
            return Error{Text::tr("miniRect is auto, or x,y,width,height in pixels.")};
        m_chosen[key] = compact;
        return Done{};
    }
    if (const QDateTime until = QDateTime::fromString(value, Qt::ISODate); key == hiddenUntilKey && until.isValid()) {
        m_chosen[key] = until.toUTC().toString(Qt::ISODate);
        return Done{};
    }
    if (key == soundKey) {
        bool isNumber = false;
        const int volume = value.toInt(&isNumber);
        if (!isNumber || volume < 0 || volume > 100)
            return Error{Text::tr("sound is a whole number from 0 (off) to 100.")};
        m_chosen[key] = QString::number(volume);
        return Done{};
    }
    const Result<QString> choice = choose(key, value, settingChoices()[key]);
    if (!choice)
        return choice.error();
    m_chosen[key] = *choice;
    // Settings are set in the order of their keys, so a time that comes with it stands.
    if (key == "hidden" && m_chosen.contains(hiddenUntilKey))
        m_chosen[hiddenUntilKey] = "never";
    return Done{};
}

QVariantMap Settings::all() const
{
    QVariantMap values;
    for (const auto& [key, choices] : settingChoices().asKeyValueRange())
        values[key] = choices.contains("true") ? QVariant(isOn(key)) : QVariant(text(key));
    values[soundKey] = sound();
    return values;
}

Manners Settings::manners() const
{
    return {.wander = isOn("wander") && !isQuiet(),
            .reducedMotion = isOn("reducedMotion"),
            .climb = isOn("climb"),
            .hidden = isOn("hidden"),
            .liveliness = fromName<Liveliness>(text("liveliness")).value_or(Liveliness::Normal),
            .shy = isOn("shy"),
            .makesWay = isOn("makeWay"),
            .staysBehind = text("layer") == "below"};
}

std::optional<QDateTime> Settings::hiddenUntil() const
{
    const QDateTime until = QDateTime::fromString(text(hiddenUntilKey), Qt::ISODate);
    return isOn("hidden") && until.isValid() ? std::optional(until) : std::nullopt;
}

std::optional<QRect> Settings::miniRect() const
{
    return parseRect(text(miniRectKey));
}

void Settings::setMiniRect(const QRect& rect)
{
    const QString spelled = QString("%1,%2,%3,%4").arg(rect.x()).arg(rect.y()).arg(rect.width()).arg(rect.height());
    if (parseRect(spelled))
        m_chosen[miniRectKey] = spelled;
}

QString Settings::text(const QString& key) const
{
    return m_chosen.value(key, settingChoices()[key].first());
}

} // namespace petyard

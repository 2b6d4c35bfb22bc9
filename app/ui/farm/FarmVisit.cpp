#include "ui/farm/FarmVisit.h"

#include "farm/Days.h"
#include "farm/Labels.h"
#include "farm/Stock.h"
#include "farm/Views.h"
#include "ui/farm/FarmCast.h"

namespace petyard {
namespace {

template <typename Enum>
QVariantList choicesOf()
{
    QVariantList choices;
    for (const QString& id : namesOf<Enum>())
        choices.append(
            QVariantMap{{"id", id}, {"name", labelOf(*fromName<Enum>(id))}, {"summary", noteOn(*fromName<Enum>(id))}});
    return choices;
}

QVariantList costsOf(const farm::Figures& rules, const QJsonObject& changes)
{
    farm::Stock exact;
    for (const QString& key : changes.keys())
        exact[key] = changes[key].toInt();
    const farm::Stock plain = farm::byGood(exact);
    QVariantList costs;
    for (const auto& [key, count] : plain.asKeyValueRange()) {
        const farm::Item item = farm::Item::of(rules, key);
        const QString name = item.good != nullptr ? item.name() : Text::tr("Coins");
        costs.insert(item.good != nullptr ? costs.size() : 0,
                     QVariantMap{{"id", key},
                                 {"icon", item.good != nullptr ? item.good->id : "coin"},
                                 {"name", QString("%1 %2%3").arg(name, count > 0 ? "+" : "−").arg(std::abs(count))}});
    }
    return costs;
}

} // namespace

FarmVisit::FarmVisit()
{
    connect(this, &FarmVisit::wishesChanged, this, [this] {
        if (m_app != nullptr)
            stage().wakeAt(stage().elapsed() + 1);
    });
}

void FarmVisit::setApp(App* app)
{
    if (std::exchange(m_app, app) == app || app == nullptr)
        return;
    m_sheets = std::make_unique<AnimalSheets>(app->home().folders().scenery() + "/animals", app->painter());
    connect(m_sheets.get(), &AnimalSheets::ready, this, &FarmVisit::pictureReady);
    connect(&stage(), &Stage::castChanged, this, &FarmVisit::pictureReady);
    connect(&stage(), &Stage::stepped, this, &FarmVisit::follow);
    connect(&app->home(), &Home::friendsChanged, this, &FarmVisit::refresh);
    connect(&app->home(), &Home::farmChanged, this, [this] {
        // Its terms may no longer hold.
        decline();
        refresh();
    });
    Result<Farmstead> farmstead = app->openFarm();
    if (farmstead)
        m_farmstead = std::move(*farmstead);
    else
        m_fault = farmstead.error().message;
    refresh();
    emit appChanged();
}

QColor FarmVisit::tint() const
{
    return m_isEvening ? stage().lawn().landmarks().eveningTint : Qt::white;
}

double FarmVisit::seconds() const
{
    return m_app == nullptr || stage().manners().reducedMotion ? 0 : static_cast<double>(m_steppedAt) / 1000;
}

void FarmVisit::refresh()
{
    if (!m_farmstead)
        return emit changed();
    const Result<std::optional<farm::Farm>> stored = m_farmstead->load();
    m_fault = stored ? QString() : stored.error().message;
    m_opened = stored && *stored;
    const farm::Farm farm = m_opened ? **stored : farm::newFarm(m_farmstead->figures(), 0);
    m_isNight = farm.minute >= farm.rules->calendar.dusk;
    m_isEvening = farm.minute >= farm.rules->care.coldFrom;
    const plan::Cast cast = plan::castOf(farm);
    m_bustle.cast(cast.roles, stage().elapsed());
    QVariantMap view = QJsonObject{{"status", statusOf(farm)}, {"report", reportOf(farm)}, {"pets", petsOf(farm)},
                                   {"stall", stallOf(farm)},   {"herd", herdOf(farm)},     {"roads", roadsOf(farm)},
                                   {"evening", m_isEvening}}
                           .toVariantMap();
    view.insert({{"props", plan::propsOf(farm)},
                 {"figures", cast.figures},
                 {"jobs", choicesOf<farm::Job>()},
                 {"professions", choicesOf<farm::Profession>()}});
    m_view = view;
    emit changed();
    stage().wakeAt(stage().elapsed() + 1);
}

void FarmVisit::follow()
{
    if (!m_shown || !m_farmstead)
        return;
    const Millis now = stage().elapsed();
    const bool isStill = stage().manners().reducedMotion;
    const Millis period = isStill ? 10 * Bustle::stepMs : Bustle::stepMs;
    if (!isStill || m_running)
        stage().wakeAt(now - now % period + period);
    if (!isStill && now / period == m_steppedAt / period)
        return;
    // Capped, so that a window that was hidden, or a computer that slept, catches up on nothing.
    const Millis passed = std::min(now - std::exchange(m_steppedAt, now), 2 * period);
    m_bustle.step(now, isStill);
    emit stepped();

    const farm::CalendarFigures& calendar = m_farmstead->figures().calendar;
    if (!m_running || !m_opened || m_isNight || offering() || (m_played += passed) < calendar.stepMs)
        return;
    m_played -= calendar.stepMs;
    const Reply reply = run({"wait", QString::number(calendar.step)}, {});
    if (reply.code != Reply::Success) {
        setProperty("running", false);
        emit said(reply.error, true);
    } else if (const QJsonArray notes = reply.value["notes"].toArray(); !notes.isEmpty()) {
        emit said(notes.last()["summary"].toString(), notes.last()["urgent"].toBool());
    }
}

Reply FarmVisit::run(const QStringList& words, const QJsonObject& options)
{
    return m_app->answer("farm", words, options);
}

bool FarmVisit::act(const QStringList& words, const QVariantMap& options)
{
    const Reply reply = run(words, QJsonObject::fromVariantMap(options));
    if (reply.code != Reply::Success) {
        emit said(reply.error, true);
        return false;
    }
    const QStringList warnings = reply.value["warnings"].toVariant().toStringList();
    // Those of a quote have been read.
    const bool warns = !warnings.isEmpty() && !options.contains("quote");
    const QString message = reply.value["message"].toString().section('\n', 0, 0);
    m_bustle.cheer(words.value(1), stage().elapsed());
    emit said(warns ? message + ' ' + warnings.join(' ') : message, warns);
    emit done(words.first());
    return true;
}

void FarmVisit::propose(const QStringList& words, const QVariantMap& options)
{
    QVariantMap asked = options;
    asked["quote"] = true;
    const Reply reply = run(words, QJsonObject::fromVariantMap(asked));
    if (reply.code != Reply::Success)
        return emit said(reply.error, true);
    asked["quote"] = false;
    m_proposed = {words, asked};
    m_offer = QVariantMap{{"message", reply.value["message"].toString()},
                          {"warnings", reply.value["warnings"].toVariant().toStringList().join('\n')},
                          {"costs", costsOf(m_farmstead->figures(), reply.value["changes"].toObject())}};
    emit offerChanged();
}

void FarmVisit::accept()
{
    if (const auto proposed = m_proposed) {
        decline();
        act(proposed->first, proposed->second);
    }
}

void FarmVisit::decline()
{
    if (std::exchange(m_proposed, std::nullopt))
        emit offerChanged();
}

QVariant FarmVisit::look(const QStringList& words, const QVariantMap& options)
{
    return run(words, QJsonObject::fromVariantMap(options)).value.toVariant();
}

} // namespace petyard

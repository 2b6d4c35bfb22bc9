#include "ui/farm/FarmVisit.h"

#include "farm/Days.h"
#include "farm/Stock.h"
#include "ui/farm/FarmSounds.h"
#include "ui/farm/Residents.h"

namespace petyard {
namespace {

constexpr Millis homecomingMs = 6500;
constexpr int marketNewsMs = 30'000;

QList<FarmCost> costsOf(const farm::Rules& rules, const farm::Stock& changes)
{
    const farm::Stock plain = farm::byGood(changes);
    QList<FarmCost> costs;
    for (const auto& [key, count] : plain.asKeyValueRange()) {
        const farm::Item item = farm::Item::of(rules, key);
        const QString name = item.good != nullptr ? item.name() : Text::tr("Coins");
        costs.insert(item.good != nullptr ? costs.size() : 0,
                     {key, item.good != nullptr ? item.good->id : "coin",
                      QString("%1 %2%3").arg(name, count > 0 ? "+" : "−").arg(std::abs(count))});
    }
    return costs;
}

} // namespace

FarmVisit::FarmVisit()
{
    connect(this, &FarmVisit::wishesChanged, this, [this] {
        if (m_app != nullptr)
            stage().setFarmShown(m_shown);
    });
    connect(&m_newsTimer, &QTimer::timeout, this, &FarmVisit::askForNews);
}

void FarmVisit::setApp(App* app)
{
    if (std::exchange(m_app, app) == app || app == nullptr)
        return;
    m_cast = std::make_unique<FarmCast>(app->home(), stage(), app->looks());
    stage().setFarmShown(m_shown);
    connect(&app->looks(), &LookCache::decoded, this, &FarmVisit::pictureReady);
    connect(&stage(), &Stage::stepped, this, &FarmVisit::follow);
    connect(&app->home(), &Home::friendsChanged, this, &FarmVisit::refresh);
    connect(&app->home(), &Home::farmChanged, this, [this] {
        // Its terms may no longer hold.
        decline();
        refresh();
    });
    Result<SavedFarm> savedFarm = app->openFarm();
    if (savedFarm)
        m_savedFarm = std::move(*savedFarm);
    else
        m_fault = savedFarm.error().message;
    refresh();
    emit appChanged();
    QTimer::singleShot(0, this, &FarmVisit::askForNews);
}

QColor FarmVisit::tint() const
{
    return m_view.evening && !m_viewpoint.inside ? stage().lawn().landmarks().eveningTint : Qt::white;
}

double FarmVisit::seconds() const
{
    return m_app == nullptr || stage().manners().reducedMotion ? 0 : static_cast<double>(m_steppedAt) / 1000;
}

void FarmVisit::refresh()
{
    if (!m_savedFarm)
        return emit changed();
    const Result<std::optional<farm::Farm>> stored = m_savedFarm->load();
    m_fault = stored ? QString() : stored.error().message;
    m_opened = stored && *stored;
    const farm::Farm next = m_opened ? **stored : farm::newFarm(m_savedFarm->rules(), 0);
    watchTeamsComeIn(next);
    if (m_farm.rules != nullptr && (next.day > m_farm.day || next.isNight() != m_farm.isNight()))
        setProperty("showsTakings", true);
    else if (next.minute != m_farm.minute || next.day < m_farm.day)
        setProperty("showsTakings", false);
    if (next.day != m_farm.day && std::exchange(m_viewpoint.inside, std::nullopt))
        m_cast->setRoles({}, next.season());
    m_farm = next;
    if (!m_farm.isInMarket())
        m_newsTimer.stop();
    else if (!m_newsTimer.isActive())
        m_newsTimer.start(marketNewsMs);
    m_viewpoint.rideGoal.reset();
    m_view = farm::overviewOf(m_farm);
    stage().setFarmAir(airOf(m_farm));
    layOut();
}

void FarmVisit::watchTeamsComeIn(const farm::Farm& next)
{
    for (const farm::Trip& trip : m_farm.trips) {
        if (trip.leg == farm::Leg::Gate || withId(next.trips, trip.id) != nullptr || next.seed != m_farm.seed)
            continue;
        farm::Trip& seen = m_viewpoint.homecomings.emplace_back(trip);
        // The whole errand may have been skipped through.
        seen.fetched += trip.wanted;
        seen.fetched.removeIf([&next](const QString& id) {
            return withId(next.animals, id) == nullptr || !withId(next.animals, id)->isOwned();
        });
        m_homecomingEnds = stage().elapsed() + homecomingMs;
    }
}

void FarmVisit::layOut()
{
    const plan::Cast cast = plan::castOf(m_farm, m_viewpoint);
    m_cast->setRoles(cast.roles, m_farm.season());
    m_residents = cast.residents;
    m_props = plan::propsOf(m_farm, m_viewpoint);
    emit changed();
    stage().wakeAt(stage().elapsed() + 1);
}

void FarmVisit::setInside(const QString& house)
{
    if (!m_savedFarm || house == inside())
        return;
    m_viewpoint.inside = fromName<farm::Spot>(house);
    // Everyone starts afresh, and does not walk over from the other picture.
    m_cast->setRoles({}, m_farm.season());
    stage().soundOnFarm("door");
    layOut();
}

void FarmVisit::rideTo(QPointF point)
{
    constexpr QRectF ground(170, 500, 960, 370);
    if (m_farm.mount.isEmpty())
        return;
    m_viewpoint.rideGoal = {std::clamp(point.x(), ground.left(), ground.right()),
                            std::clamp(point.y(), ground.top(), ground.bottom())};
    stage().soundOnFarm("hooves");
    layOut();
}

void FarmVisit::follow()
{
    if (!m_shown || !m_savedFarm)
        return;
    const Millis now = stage().elapsed();
    if (now >= m_homecomingEnds) {
        m_homecomingEnds = never;
        m_viewpoint.homecomings.clear();
        layOut();
    }
    stage().wakeAt(m_homecomingEnds);
    const bool isStill = stage().manners().reducedMotion;
    const Millis period = isStill ? 10 * FarmGround::step : FarmGround::step;
    if (!isStill || m_running)
        stage().wakeAt(now - now % period + period);
    if (!isStill && now / period == m_steppedAt / period)
        return;
    // Capped, so that a window that was hidden, or a computer that slept, catches up on nothing.
    const Millis passed = std::min(now - std::exchange(m_steppedAt, now), 2 * period);
    emit stepped();

    const farm::CalendarRules& calendar = m_savedFarm->rules().calendar;
    if (!m_running || !m_opened || m_view.status.night || offering() || m_ordersWaiting > 0 ||
        (m_played += passed) < calendar.stepMs)
        return;
    m_played -= calendar.stepMs;
    ask(FarmOrders::wait(calendar.step).order, [this](const Result<farm::Answer>& answer) {
        if (!answer) {
            setProperty("running", false);
            emit said(answer.error().message, true);
        } else if (!answer->notes.isEmpty()) {
            emit said(answer->notes.last().summary, answer->notes.last().urgent);
        }
    });
}

void FarmVisit::ask(const farm::Order& order, const Then<farm::Answer>& then)
{
    ++m_ordersWaiting;
    perform(m_app->context(), GiveOrder{*m_savedFarm, order, false},
            [visit = QPointer(this), then](const Result<farm::Answer>& answer) {
                if (visit == nullptr)
                    return;
                --visit->m_ordersWaiting;
                then(answer);
            });
}

void FarmVisit::askForNews()
{
    if (!m_shown || !m_farm.isInMarket() || offering() || m_ordersWaiting > 0)
        return;
    // Nobody asked, so a market that is down is no news.
    ask(FarmOrders::sync().order, [this](const Result<farm::Answer>& answer) {
        if (answer && !answer->notes.isEmpty())
            emit said(answer->notes.last().summary, false);
    });
}

void FarmVisit::carryOut(const FarmOrder& order)
{
    if (!m_view.status.night)
        setProperty("showsTakings", false);
    ask(order.order, [this, order](const Result<farm::Answer>& answer) {
        if (answer)
            tell(order, *answer);
        else
            emit said(answer.error().message, true);
    });
}

void FarmVisit::tell(const FarmOrder& order, const farm::Answer& answer)
{
    const farm::Outcome& outcome = answer.outcome;
    // Those of a quote have been read.
    const bool warns =
        !outcome.warnings.isEmpty() && (!order.asksFirst || outcome.warnings.join('\n') != m_offer.warnings);
    m_cast->cheer(order.cheered);
    if (const QString sound = soundOf(m_farm, order.order.action->name, order.cheered, answer); !sound.isEmpty())
        stage().soundOnFarm(sound);
    QStringList words = QStringList{outcome.message} + (warns ? outcome.warnings : QStringList());
    for (const farm::NoteView& note : answer.notes) {
        if (order.nextPage.isEmpty() && (note.icon == u"star" || note.icon == u"trail" || note.icon == u"hammer"))
            words.append(note.summary);
    }
    emit said(words.join(' '), warns);
    if (!order.nextPage.isEmpty())
        emit pageWanted(order.nextPage);
}

void FarmVisit::give(const FarmOrder& order)
{
    if (!m_savedFarm || order.order.action == nullptr)
        return;
    // A copy, since the button that holds the order may go when the farm changes.
    FarmOrder given = order;
    if (!given.asksFirst)
        return carryOut(given);
    given.order.isQuote = true;
    const Result<farm::Answer> quote = m_savedFarm->obey(given.order, m_app->context().app);
    if (!quote)
        return emit said(quote.error().message, true);
    const farm::Outcome& outcome = quote->outcome;
    m_proposed = order;
    m_offer = {outcome.message, outcome.terms.join('\n'), outcome.warnings.join('\n'),
               costsOf(m_savedFarm->rules(), quote->changes), bool(order.named)};
    emit offerChanged();
}

void FarmVisit::accept(const QString& name)
{
    if (std::optional<FarmOrder> proposed = m_proposed) {
        if (proposed->named)
            proposed->order = proposed->named(name);
        decline();
        carryOut(*proposed);
    }
}

void FarmVisit::decline()
{
    if (std::exchange(m_proposed, std::nullopt))
        emit offerChanged();
}

QList<farm::MorningView> FarmVisit::forecast() const
{
    return m_opened ? farm::forecastOf(m_farm, farm::usualForecast) : QList<farm::MorningView>();
}

farm::OddsView FarmVisit::odds(int friendship, int mood, bool hasProfession) const
{
    return m_savedFarm ? viewOf(oddsOf(m_savedFarm->rules().quality, friendship, mood, hasProfession, m_farm.luck()))
                       : farm::OddsView();
}

} // namespace petyard

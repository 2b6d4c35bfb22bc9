#include "home/farm/SavedFarm.h"

#include "farm/Crew.h"
#include "farm/Days.h"
#include "farm/Record.h"
#include "farm/trade/Outbox.h"
#include "home/farm/MarketKey.h"
#include "home/yard/Earnings.h"
#include "home/yard/YardPlay.h"
#include "store/FarmTable.h"
#include "store/Snapshots.h"

#include <QRandomGenerator>
#include <QUuid>

namespace petyard {
namespace {

Status storeFarm(Home& home, RunningApp* app, const QString& record, const farm::Outcome& outcome)
{
    if (outcome.replacesFarm) {
        home.autoBackups().wait();
        const Result<QString> kept =
            takeSnapshot(home.database(), home.folders(), "before-new-farm", home.clock().now().date());
        if (!kept)
            return Error{Text::tr("What is here now cannot be backed up first. %1").arg(kept.error().message)};
    }
    const auto save = [&record](Database& database) { return saveFarmRecord(database, record); };
    if (!outcome.delivery)
        return home.write(save);
    const farm::Delivery& delivery = *outcome.delivery;
    Keepsakes keepsakes = home.keepsakes();
    Deed deed{.kind = MemoryKind::Gift, .what = delivery.id, .kindness = Kindness::Gift};
    if (delivery.sort == farm::Bounty::Gift) {
        deed.friendIds = {delivery.friendId};
    } else if (const std::optional<Snack> snack = fromName<Snack>(delivery.id)) {
        keepsakes.pantry[*snack] += delivery.count;
    } else {
        keepsakes.gifts.append(
            {QUuid::createUuid().toString(QUuid::WithoutBraces), delivery.id, 0,
             app != nullptr ? std::optional(app->yard().spotForGift(delivery.id, {})) : std::nullopt});
    }
    return deed.saveWith(home, keepsakes, save);
}

} // namespace

Result<SavedFarm> SavedFarm::open(Home& home)
{
    Result<farm::Rules> rules = farm::Rules::load(home.folders().farmFigures());
    if (!rules)
        return rules.error();
    return SavedFarm(home, std::move(*rules));
}

Result<std::optional<farm::Farm>> SavedFarm::load() const
{
    const Result<std::optional<QString>> record = loadFarmRecord(m_home->database());
    if (!record)
        return record.error();
    if (!*record)
        return std::optional<farm::Farm>();
    Result<farm::Farm> stored = farm::fromRecord(**record, *m_rules);
    if (!stored)
        return stored.error();
    farm::enrol(*stored, m_home->friends());
    // A farm restored from before it joined must still answer for what it did in the market.
    const std::optional<MarketKey> key =
        stored->isInMarket() ? std::nullopt : MarketKey::load(m_home->folders().marketKey());
    if (key && key->farmSeed == stored->seed &&
        !stored->trading.former.contains(farm::membershipOf(key->market, key->member)))
        enterMarket(*stored, key->market, key->member);
    return std::optional(std::move(*stored));
}

Result<farm::Farm> SavedFarm::farmFor(const farm::Order& order) const
{
    if (order.action->needs == farm::Action::Needs::RulesOnly)
        return farm::newFarm(*m_rules, 0);
    Result<std::optional<farm::Farm>> stored = load();
    if (!stored)
        return stored.error();
    if (*stored)
        return std::move(**stored);
    if (order.action->needs == farm::Action::Needs::OpenFarm)
        return Error{Text::tr("The farm is not open. Go through the yard's gate, or run \"petyard farm open\".")};
    const Result<quint32> seed = order.seed.value_or(QRandomGenerator::global()->generate());
    if (!seed)
        return seed.error();
    farm::Farm fresh = farm::newFarm(*m_rules, *seed);
    farm::enrol(fresh, m_home->friends());
    return fresh;
}

Result<farm::Answer> SavedFarm::obey(const farm::Order& order, RunningApp* app) const
{
    const Result<farm::Farm> before = farmFor(order);
    Result<farm::Answer> answer = before ? farm::obey(*before, order) : before.error();
    if (answer && answer->changed) {
        // A record that would not open again is never stored.
        const QString record = farm::toRecord(*answer->changed);
        // Most visits to a market bring no news.
        if (const auto stored = order.action->name == u"sync" ? loadFarmRecord(m_home->database()) : Error{};
            stored && *stored == record)
            return answer;
        const Result<farm::Farm> reread = farm::fromRecord(record, *m_rules);
        if (const Status saved = reread ? storeFarm(*m_home, app, record, answer->outcome) : reread.error(); !saved)
            return saved.error();
        m_home->noteFarmChanged();
    }
    return answer;
}

} // namespace petyard

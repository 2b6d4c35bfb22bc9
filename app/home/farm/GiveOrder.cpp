#include "home/farm/GiveOrder.h"

#include "farm/Actions.h"
#include "farm/Stock.h"
#include "farm/trade/Exchange.h"
#include "farm/trade/Outbox.h"
#include "farm/trade/Soundness.h"
#include "home/farm/Courier.h"
#include "home/farm/FarmProse.h"

#include <QFile>

namespace petyard {
namespace {

constexpr auto farmErrandName = "farm-errand";

/// One order on its way. Each step loads the farm afresh and commits, so others may come between, and a crash loses
/// nothing.
class FarmErrand : public QObject {
public:
    FarmErrand(const Context& context, GiveOrder given, Then<farm::Answer> then)
        : QObject(context.home), m_home(*context.home), m_app(context.app), m_given(std::move(given)),
          m_then(std::move(then))
    {
        setObjectName(farmErrandName);
    }

    void start()
    {
        const farm::Order& order = m_given.order;
        if (order.action->wantsNews && !order.isQuote && (m_given.asksForNews || isSync()) && inMarket())
            visit([this] { carryOut(m_given.order); });
        else
            carryOut(order);
    }

    void doWithoutMarket()
    {
        qDeleteAll(findChildren<QObject*>(Qt::FindDirectChildrenOnly));
        if (m_awaited)
            std::exchange(m_awaited, {})(Error{quittingReply().error});
    }

private:
    bool isSync() const { return m_given.order.action->name == u"sync"; }

    std::optional<farm::Farm> inMarket() const
    {
        const Result<std::optional<farm::Farm>> stored = m_given.saved.load();
        return stored && stored->has_value() && (*stored)->isInMarket() && !(*stored)->trading.cutOff ? *stored
                                                                                                      : std::nullopt;
    }

    void post(const MarketKey& key, const QString& path, const QByteArray& message, const Then<farm::Tidings>& then)
    {
        m_awaited = then;
        postToMarket(*this, key, path, message,
                     [this](const Result<farm::Tidings>& tidings) { std::exchange(m_awaited, {})(tidings); });
    }

    /// Until the outbox is empty and the farm has caught up, or the market cannot be had.
    void visit(const std::function<void()>& next)
    {
        const std::optional<farm::Farm> before = inMarket();
        if (!before || !m_trouble.isEmpty())
            return next();
        const std::optional<MarketKey> key = MarketKey::load(m_home.folders().marketKey());
        if (!key || key->market != before->trading.market || key->member != before->trading.me) {
            m_trouble = labelOf(farm::Objection::Stranger);
            return next();
        }
        const int answered = before->trading.answered;
        const int number = nextNumber(*before);
        post(*key, "/sync", encoded(postbagOf(*before)), [=, this](const Result<farm::Tidings>& tidings) {
            const Result<farm::Answer> taken =
                tidings ? change([&](farm::Farm& farm) { return takeTidings(farm, *tidings); }) : tidings.error();
            if (!taken) {
                m_trouble = taken.error().message;
                return next();
            }
            gather(*taken);
            m_objections += taken->outcome.warnings;
            const farm::Farm& after = taken->changed.value();
            const bool hasMore = !after.trading.outbox.empty() || tidings->outlook.last > after.trading.answered;
            if (hasMore && (after.trading.answered != answered || nextNumber(after) != number))
                visit(next);
            else
                next();
        });
    }

    Result<farm::Answer> change(const std::function<farm::Outcome(farm::Farm&)>& act) const
    {
        return m_given.saved.obey({.action = farm::OrdersOf<farm::orderSync>::with().action, .act = act}, m_app);
    }

    void carryOut(farm::Order order)
    {
        int number = 0;
        if (order.act) {
            order.act = [&number, act = order.act, pauses = m_trouble.isEmpty() && !order.isQuote](farm::Farm& farm) {
                number = nextNumber(farm);
                farm.pausesForMarket = pauses && farm.isInMarket();
                return act(farm);
            };
        }
        const Result<farm::Answer> answer = m_given.saved.obey(order, m_app);
        if (!answer && !m_done)
            return finish(answer.error());
        if (!answer) {
            m_warnings.append(answer.error().message);
            return conclude();
        }
        m_done = *answer;
        gather(*answer);
        m_warnings += answer->outcome.warnings;
        if (!answer->changed)
            return conclude();
        if (const auto& joining = answer->outcome.joining)
            return join(joining->first, joining->second, *answer->changed);
        const auto goOn = [this, rest = answer->outcome.rest, known = m_objections.size()] {
            if (rest)
                carryOut({.action = m_given.order.action, .act = rest});
            else if (m_objections.size() > known && !passesTime())
                finish(Error{m_objections.mid(known).join(' ')});
            else
                conclude();
        };
        if (answer->changed->isInMarket() && nextNumber(*answer->changed) != number)
            visit(goOn);
        else
            goOn();
    }

    bool passesTime() const { return QStringList{"wait", "end-day"}.contains(m_given.order.action->name); }

    /// The key is saved before it is sent, so that a join whose answer was lost can be asked for again.
    void join(const farm::Invitation& invitation, const QString& name, const farm::Farm& farm)
    {
        const QString pending = m_home.folders().pendingMarketKey();
        const std::optional<MarketKey> tried = MarketKey::load(pending);
        const MarketKey key{invitation.address, invitation.fingerprint,
                            tried && tried->fingerprint == invitation.fingerprint ? tried->token : farm::newSecret()};
        if (const Status saved = key.save(pending); !saved)
            return finish(saved.error());
        const farm::Knock knock{
            .invitation = invitation.secret,
            .name = name,
            .membership = farm.isInMarket() ? farm::membershipOf(farm.trading.market, farm.trading.me) : QString()};
        post(key, "/join", encoded(knock), [this, key, seed = farm.seed](const Result<farm::Tidings>& tidings) {
            if (const Status entered = tidings ? enter(key, seed, *tidings) : tidings.error(); !entered)
                return finish(entered.error());
            visit([this] { conclude(); });
        });
    }

    Status enter(MarketKey key, quint32 seed, const farm::Tidings& tidings)
    {
        if (tidings.objection != farm::Objection::None || !farm::isSoundId(tidings.market) ||
            !farm::isSoundId(tidings.member))
            return Error{labelOf(farm::Objection::Malformed)};
        std::tie(key.market, key.member, key.farmSeed) = std::tie(tidings.market, tidings.member, seed);
        if (Status saved = key.save(m_home.folders().marketKey()); !saved)
            return saved;
        // Loading the farm takes it into the market of its key, unless it has left that one.
        const Result<farm::Answer> entered = change([&key](farm::Farm& farm) {
            if (!farm.isInMarket())
                enterMarket(farm, key.market, key.member);
            return farm::Outcome(QString());
        });
        if (!entered)
            return entered.error();
        QFile::remove(m_home.folders().pendingMarketKey());
        return Done{};
    }

    void gather(const farm::Answer& step)
    {
        farm::add(m_changes, step.changes);
        m_notes += step.notes;
    }

    void conclude()
    {
        if (isSync() && !m_trouble.isEmpty())
            return finish(Error{m_trouble});
        farm::Answer answer = m_done.value();
        answer.outcome.warnings = m_warnings + m_objections;
        if (!m_trouble.isEmpty())
            answer.outcome.warnings.append(m_trouble + ' ' +
                                           Text::tr("The farm plays on, and what is for the market waits."));
        answer.outcome.warnings.removeDuplicates();
        answer.changes = m_changes;
        answer.notes = m_notes;
        if (m_given.order.act)
            answer.value = printed(answer, m_given.order.isQuote);
        finish(answer);
    }

    void finish(const Result<farm::Answer>& result)
    {
        deleteLater();
        m_then(result);
    }

    Home& m_home;
    RunningApp* m_app;
    GiveOrder m_given;
    Then<farm::Answer> m_then;
    Then<farm::Tidings> m_awaited;
    /// The last part of the order that was carried out.
    std::optional<farm::Answer> m_done;
    farm::Stock m_changes;
    QList<farm::NoteView> m_notes;
    QStringList m_warnings;
    QStringList m_objections;
    /// Why the market cannot be had. It is not tried again for this order.
    QString m_trouble;
};

void runFarmCommand(const Call& call)
{
    const Result<SavedFarm> saved = SavedFarm::open(*call.home);
    if (!saved)
        return call.reply(Reply::refusal(saved.error()));
    const Result<farm::Order> order = farm::parseOrder(call.request.arguments, call.request.options);
    if (!order)
        return call.reply(Reply::wrongUsage(order.error().message));
    call.answer(GiveOrder{*saved, *order}, [isLook = !order->act](const farm::Answer& answer) {
        return Reply::success(answer.value, isLook ? answer.outcome.warnings.join(' ') : QString());
    });
}

} // namespace

void GiveOrder::run(const Context& context, const Then<farm::Answer>& then) const
{
    if (!order.act && !order.action->wantsNews)
        return then(saved.obey(order, context.app));
    (new FarmErrand(context, *this, then))->start(); // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks)
}

void finishFarmOrders(Home& home)
{
    for (QObject* errand : home.findChildren<QObject*>(farmErrandName, Qt::FindDirectChildrenOnly))
        static_cast<FarmErrand*>(errand)->doWithoutMarket();
}

Command farmCommand()
{
    using namespace takes;
    return {.verb = "farm",
            .parameters = {optional(many(word("WORD"))),
                           flag("quote"),
                           option("name", "NAME"),
                           option("seed", "N"),
                           option("friendship", "F"),
                           option("mood", "M"),
                           flag("profession"),
                           option("team", "FRIENDS"),
                           flag("cart"),
                           option("horse", "HORSE"),
                           option("cargo", "GOODS"),
                           option("spare", "N"),
                           option("rounds", "N"),
                           option("every", "DAYS"),
                           flag("no-upkeep"),
                           flag("riding"),
                           option("luck", "L"),
                           option("give", "GOODS"),
                           option("want", "GOODS"),
                           option("price", "N"),
                           option("sell", "GOODS"),
                           option("keep", "GOODS"),
                           option("coins", "N"),
                           option("feed", "N"),
                           option("as", "NAME"),
                           flag("force"),
                           option("escort", "WHO"),
                           option("supply", "GOODS")},
            .usage = "[ACTION] [WORD...] [--quote]",
            .summary = Text::tr("Play the farm; \"petyard farm help\" lists its actions"),
            .run = runFarmCommand,
            .prose = farmProse};
}

} // namespace petyard

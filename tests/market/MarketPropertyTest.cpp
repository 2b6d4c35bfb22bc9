#include "../farm/Game.h"
#include "../farm/RandomOrders.h"
#include "farm/Stock.h"
#include "farm/trade/Exchange.h"
#include "farm/trade/Outbox.h"
#include "farm/trade/Pedigrees.h"
#include "market/Desk.h"
#include "market/Hosting.h"

using namespace petyard;
using namespace petyard::farm;
using namespace petyard::testing;

namespace {

struct Farmer : Game {
    explicit Farmer(quint32 seed) : Game(seed), orders(farm, seed)
    {
        calm();
        rules.market.stewardWage = 0;
        play("learn Ann; buy meal 40; end-day 6; build paddock; build stable; end-day 3");
        gain(farm, "wool", 40, "a test");
    }

    RandomOrders orders;
    QString backup;
    /// Answers that may still arrive, late or again.
    std::vector<Tidings> onTheirWay;
};

/// Three farms and a market's real book, with a network between them that loses, repeats and delays.
struct Village {
    explicit Village(quint32 seed)
        : random(seed), book(std::move(*market::MarketBook::open(scratch.path("market"), shippedRules(),
                                                                 market::MarketBook::IfMissing::Create)))
    {
        QVERIFY(book->transact([&](Exchange& exchange) {
            for (const char* id : {"f1", "f2", "f3"}) {
                exchange.members[id] = {id, QString("Farm ") + id};
                ++exchange.revision;
                Farmer& farmer = farmers.emplace_back(seed * 10 + exchange.revision);
                enterMarket(farmer.farm, book->id(), id);
                farmer.backup = toRecord(farmer.farm);
            }
        }));
    }

    Tidings visit(const Farm& farm) const
    {
        Tidings tidings;
        const Status saved = book->transact([&](Exchange& exchange) {
            tidings = market::Desk{shippedRules(), *book, exchange}.sync(
                farm.trading.me, decoded<Postbag>(encoded(postbagOf(farm))).value());
        });
        QTest::qVerify(saved && tidings.objection == Objection::None, "the visit", "", __FILE__, __LINE__);
        return tidings;
    }

    static void hear(Farmer& farmer, const Tidings& tidings)
    {
        Order order = *parseOrder({"sync"}, {});
        order.act = [&tidings](Farm& farm) { return takeTidings(farm, tidings); };
        const Result<Answer> answer = obey(farmer.farm, order);
        QVERIFY2(answer, answer ? "" : qPrintable(answer.error().message));
        farmer.farm = answer->changed.value();
        QCOMPARE(audit(farmer.farm), "");
    }

    QString step(Farmer& farmer)
    {
        const int roll = random.bounded(100);
        if (roll < 30) {
            farmer.onTheirWay.push_back(visit(farmer.farm));
            if (roll >= 6)
                hear(farmer, farmer.onTheirWay.back());
        } else if (roll < 33 && !farmer.onTheirWay.empty()) {
            hear(farmer, farmer.onTheirWay[random.bounded(static_cast<int>(farmer.onTheirWay.size()))]);
        } else if (roll < 36) {
            farmer.backup = toRecord(farmer.farm);
        } else if (roll < 37) {
            farmer.farm = *fromRecord(farmer.backup, farmer.rules);
        } else {
            QString order =
                roll < 72 ? farmer.orders.nextTrade()
                          : farmer.orders.filledIn(farmer.orders.any(
                                {"wait {N}00", "wait {N}0", "end-day", "buy {meal|feed|hay} 10", "fetch {S} --team={F}",
                                 "recall {T}", "job {F} rest", "accept {E} --team={F}", "sell-animal {H}"}));
            // Horses that died would be no fault of trade.
            for (Animal& animal : farmer.farm.animals)
                animal.health = full;
            std::ignore = farmer.attempt(order);
            return order;
        }
        return QString::number(roll);
    }

    void checkBooks()
    {
        for (Farmer& farmer : farmers) {
            for (int last = -1; last != farmer.farm.trading.answered || !farmer.farm.trading.outbox.empty();) {
                last = farmer.farm.trading.answered;
                hear(farmer, visit(farmer.farm));
                if (QTest::currentTestFailed())
                    return;
            }
        }
        QVERIFY((*market::audit(*book))["balanced"].toBool());
        Stock surplus;
        QStringList horses;
        QVERIFY(book->transact([&](const Exchange& exchange) {
            surplus = heldAt(exchange);
            add(surplus, "horses", static_cast<int>(exchange.supplier.horses.size()) - 24);
            for (const Papers& papers : exchange.supplier.horses)
                horses.append(papers.horse.id);
        }));
        for (const Farmer& farmer : farmers) {
            const Farm& farm = farmer.farm;
            for (const QString& good : QStringList{"coins", "wool", "hay", "feed", "meal"})
                add(surplus, good, farm.ledger[good]["traded"] - farm.trading.owes[good]);
            for (const Animal& animal : farm.animals) {
                if (animal.isHorse() && animal.isOwned()) {
                    horses += marketIds(farm, {animal.id});
                    add(surplus, "horses", 1);
                }
            }
            QCOMPARE(farm.ledger["coins"]["horses"], -400 * farm.ledger["animals"]["supplier"]);
            traded += std::abs(farm.ledger["wool"]["traded"]);
            horsesMoved += std::abs(farm.ledger["animals"]["traded"]);
        }
        QCOMPARE(horses.removeDuplicates(), 0);
        QVERIFY2(surplus.isEmpty(), qPrintable(QDebug::toString(surplus)));
    }

    Scratch scratch;
    QRandomGenerator random;
    std::unique_ptr<market::MarketBook> book;
    std::list<Farmer> farmers;
    int traded = 0;
    int horsesMoved = 0;
};

} // namespace

class MarketPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void randomOrdersLossesAndRestoresCreateNothing()
    {
        int traded = 0;
        int horsesMoved = 0;
        for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("PETYARD_SEEDS"), 3); ++seed) {
            Village village(seed);
            for (int step = 1; step <= 3000; ++step) {
                const QString done = village.step(*std::next(village.farmers.begin(), village.random.bounded(3)));
                if (step % 150 == 0)
                    village.checkBooks();
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QString("Seed %1, step %2: %3").arg(seed).arg(step).arg(done)));
            }
            traded += village.traded;
            horsesMoved += village.horsesMoved;
        }
        QVERIFY(traded > 0 && horsesMoved > 0);
    }

    void randomSlipsKeepTheBooksAndARefusedOneChangesNothing()
    {
        QRandomGenerator random(1);
        const auto any = [&random](const auto& list) { return list[random.bounded(static_cast<int>(list.size()))]; };
        const auto anyStock = [&] {
            return Stock{{any(QStringList{"coins", "coins", "wool", "wool", "egg:gold", "x"}),
                          any(QList{1, 1, 1, 2, 0, -1, INT_MAX})}};
        };
        const QStringList ids{"a", "b", "c"};
        Exchange exchange;
        for (const QString& id : ids)
            exchange.members[id] = {id, id};
        Stock outside;
        qsizetype collected = 0;
        for (int step = 0; step < 20'000; ++step) {
            const QString member = any(ids);
            Slip slip{.ask = any(QList{Ask::Post, Ask::Accept, Ask::Accept, Ask::Decline, Ask::Withdraw, Ask::Deposit,
                                       Ask::Deposit, Ask::Deposit, Ask::Collect})};
            const Offer known = exchange.offers.isEmpty() ? Offer() : any(exchange.offers.values());
            if (slip.ask == Ask::Post)
                slip.offer = {.to = any(QStringList{"", "a", "b", "z"}),
                              .give = anyStock(),
                              .want = anyStock(),
                              .rounds = random.bounded(-1, 4)};
            else if (slip.ask == Ask::Collect)
                slip.room = random.bounded(-2, 9);
            else
                slip.offer = {.id = known.id, .done = known.done};
            if (slip.ask == Ask::Deposit)
                slip.goods = random.bounded(4) == 0 ? anyStock() : known.sideOf(member);
            const Answered answered = answer(shippedRules(), exchange, member, slip);
            if (answered.receipt.objection == Objection::None) {
                collected += answered.receipt.goods.size();
                add(outside, byGood(slip.goods));
                add(outside, byGood(answered.receipt.goods), -1);
            } else {
                QVERIFY(answered.exchange.offers == exchange.offers && answered.receipt.goods.isEmpty());
            }
            exchange = answered.exchange;
            QCOMPARE(heldAt(exchange), outside);
            QVERIFY(std::ranges::all_of(outside, [](int count) { return count > 0; }));
        }
        QVERIFY(collected > 100);
    }
};

QTEST_GUILESS_MAIN(MarketPropertyTest)
#include "MarketPropertyTest.moc"

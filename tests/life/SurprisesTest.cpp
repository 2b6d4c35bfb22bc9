#include "life/Surprises.h"
#include "home/yard/SurpriseCommands.h"
#include "support/Scratch.h"

#include <QFileInfo>

using namespace petyard;
using namespace petyard::testing;

class SurprisesTest : public QObject {
    Q_OBJECT

private slots:
    void sixtyDaysEachBringSomethingAndNoLetterComesTwice_data()
    {
        QTest::addColumn<QStringList>("pets");
        QTest::addColumn<int>("openedPercent");
        QTest::newRow("keen") << QStringList{"clover"} << 100;
        QTest::newRow("now and then") << QStringList{"pip", "pip", "smoky"} << 50;
        QTest::newRow("never opens one") << QStringList{"noah", "noah-mini"} << 0;
    }
    void sixtyDaysEachBringSomethingAndNoLetterComesTwice()
    {
        QFETCH(QStringList, pets);
        QFETCH(int, openedPercent);
        Household house;
        for (const QString& pet : pets)
            house.invite(pet);
        QRandomGenerator random(openedPercent);
        QStringList letters;
        QStringList things;
        for (int day = 1; day <= 60; ++day) {
            house.clock.wall = house.clock.wall.addDays(random.bounded(12) == 0 ? random.bounded(2, 120) : 1);
            if (day % 20 == 0)
                house.reopen();
            const QJsonValue waiting = house.run("today").value;
            QCOMPARE(house.run("today").value, waiting);
            QCOMPARE(waiting[0]["number"], day);
            QCOMPARE(waiting[0]["day"], house.clock.wall.date().toString(Qt::ISODate));
            const auto [surprise, words] = shownSurprises(*house.home).first();
            QVERIFY(!words.details.isEmpty());
            QVERIFY2(QFileInfo::exists(house.scratch.folders().scenery() + "/things/" + words.picture + ".png"),
                     qPrintable(words.picture));
            if (surprise.kind == Surprise::Kind::Letter)
                letters.append(words.details);
            else if (surprise.kind == Surprise::Kind::Find)
                things.append(surprise.subject);
            if (surprise.kind != Surprise::Kind::Wish && random.bounded(100) < openedPercent)
                QCOMPARE(
                    house.run("today", {"open", QString::number(day)}, {{"friend", house.home->friends()[0].id}}).error,
                    "");
        }
        QVERIFY(letters.size() >= 15);
        QCOMPARE(letters.removeDuplicates(), 0);
        QCOMPARE(things.mid(0, 20).removeDuplicates(), 0);
        QVERIFY(!things.filter("tree-").isEmpty());
        if (openedPercent == 0)
            QCOMPARE(house.run("today").value.toArray().size(), 60);
    }

    void aWishIsGrantedByItsOwnFriendsDeedAndBringsAPresent()
    {
        Household house;
        const QString id = house.invite("clover");
        Keepsakes keepsakes;
        keepsakes.surprises = {{3, house.clock.wall.date(), Surprise::Kind::Wish, "snack cake", id, "Clover"}};
        QVERIFY(house.home->save(keepsakes));
        const auto due = [&house] {
            return presentDue(house.home->keepsakes(), house.home->catalog(), house.home->friends());
        };
        QCOMPARE(house.run("today", {"open", "3"}).code, Reply::Refused);
        QVERIFY(perform({house.home.get()}, Deed{{id}, MemoryKind::Snack, "apple", {}}));
        QVERIFY(perform({house.home.get()}, Deed{{house.invite("pip")}, MemoryKind::Snack, "cake", {}}));
        QVERIFY(!due());
        QVERIFY(perform({house.home.get()}, Deed{{id}, MemoryKind::Snack, "cake", {}}));
        QCOMPARE(due().value_or(Present()).friendName, "Clover");
        QCOMPARE(house.home->findFriend(id)->closeness, 5);
    }

    void everyLevelBringsADecorationOfItsOwn()
    {
        Household house;
        Friend pal = *house.home->findFriend(house.invite("clover"));
        pal.closeness = 1000;
        Keepsakes keepsakes;
        QSet<QString> kinds;
        while (const std::optional<Present> present = presentDue(keepsakes, house.home->catalog(), {pal}))
            kinds.insert(keepsakes.gifts.emplace_back(present->gift).kind);
        QCOMPARE(keepsakes.gifts.size(), 4);
        QCOMPARE(kinds.size(), 4);
    }

    void aSnowmanWaitsForWinterAndATreeGrowsInAWeek()
    {
        Household house;
        const Gift snowman{"a", "snowman", 2025, QPointF(500, 600)};
        const GiftKind& kind = *house.home->catalog().gift("snowman");
        QVERIFY(!snowman.isOnLawn(kind, house.home->scenery()));
        house.clock.wall.setDate({2027, 2, 1});
        QVERIFY(snowman.isOnLawn(kind, house.home->scenery()));
        const Gift oak{.id = "b", .kind = "oak", .plantedAt = 1000};
        QCOMPARE(oak.growth(1000), 0);
        QCOMPARE(oak.growth(1000 + hourMs * 24 * 7), 1);
    }

    void aWinterMorningIsNoEvening()
    {
        Household house;
        house.clock.wall = {QDate(2026, 12, 29), QTime(7, 41)};
        QCOMPARE(house.home->scenery().time, TimeOfDay::Day);
        QVERIFY(house.home->scenery().isDawn);
    }
};

QTEST_GUILESS_MAIN(SurprisesTest)
#include "SurprisesTest.moc"

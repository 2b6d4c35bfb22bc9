#include "home/yard/GardenCommands.h"
#include "home/yard/GiftCommands.h"
#include "support/Scratch.h"

using namespace petyard;
using namespace petyard::testing;

namespace {

QDateTime inBerlin(int year, int month, int day, int hour = 12, int minute = 0)
{
    return {QDate(year, month, day), QTime(hour, minute), QTimeZone("Europe/Berlin")};
}

struct Gardener : Household {
    int closeness() const { return home->friends()[0].closeness; }
    void reward(Kindness kindness, int times = 1) const
    {
        for (; times > 0; --times)
            QVERIFY(perform({home.get()}, Reward{{pal}, kindness}));
    }
    Growth growthIn(int plot) const
    {
        const Plant plant = home->keepsakes().plants[plot];
        return plant.growth(*home->catalog().find(Chapter::Flowers, plant.kind), home->epochNow(),
                            home->scenery().time);
    }
    /// The kind that came on that day, if any did.
    QString giftOn(const QDateTime& day)
    {
        clock.wall = day;
        reopen();
        const GiftKind* due = giftDue(*home);
        return due != nullptr && perform({home.get()}, ReceiveGift{due->id, {600, 600}}) ? due->id : QString();
    }

    QString pal = invite("clover");
};

} // namespace

class YardRulesTest : public QObject {
    Q_OBJECT

private slots:
    void theSceneFollowsTheClockOrAChoice()
    {
        Household house;
        const auto at = [&house](const QDateTime& time) {
            house.clock.wall = time;
            const QJsonValue now = house.run("settings").value;
            return now["currentSeason"].toString() + ' ' + now["currentTimeOfDay"].toString();
        };
        QCOMPARE(at(inBerlin(2026, 7, 1, 18, 59)), "summer day");
        QCOMPARE(at(inBerlin(2026, 7, 1, 19)), "summer evening");
        QCOMPARE(at(inBerlin(2026, 12, 1, 19)), "winter night");
        QCOMPARE(at(inBerlin(2028, 2, 29, 23, 59)), "winter night");
        QCOMPARE(at(inBerlin(2028, 3, 1, 0)), "spring night");
        // The clocks went forward that night, and the day begins by the new ones.
        QCOMPARE(at(inBerlin(2026, 3, 29, 0).addSecs(qint64{6} * 3600)), "spring day");
        house.clock.timeZone = "Australia/Sydney";
        QCOMPARE(at(inBerlin(2026, 12, 1, 18)), "summer day");
        house.run("settings", {"season=autumn", "timeOfDay=night", "weather=snow"});
        QCOMPARE(at(inBerlin(2026, 12, 1)), "autumn night");
        QCOMPARE(house.home->scenery().weather, Weather::Snow);
    }

    void changingWeatherIsMostlyClearAndSnowsOnlyInWinter()
    {
        for (const Season season : {Season::Summer, Season::Winter}) {
            QList<int> hours(3);
            for (qint64 hour = 0; hour < 2400; ++hour)
                ++hours[static_cast<int>(weatherAt(inBerlin(2026, 1, 1).addSecs(3600 * hour), season))];
            QVERIFY(hours[0] > 1600 && hours[season == Season::Winter ? 2 : 1] > 150);
            QCOMPARE(hours[season == Season::Winter ? 1 : 2], 0);
        }
    }

    void closenessHasItsDailyCapsAndNeverFalls()
    {
        Gardener house;
        house.clock.wall = inBerlin(2028, 2, 28, 23, 58);
        for (const Kindness kindness :
             {Kindness::Pat, Kindness::Treat, Kindness::Chat, Kindness::Watering, Kindness::Catch, Kindness::Gift})
            house.reward(kindness);
        QCOMPARE(house.closeness(), 1 + 2 + 2 + 3 + 3 + 5);
        house.reward(Kindness::Pat, 20);
        QCOMPARE(house.closeness(), 25);
        house.reopen();
        house.reward(Kindness::Catch, 4);
        house.reward(Kindness::Gift, 2);
        QCOMPARE(house.closeness(), 40);
        house.reward(Kindness::Company, 9);
        QCOMPARE(house.closeness(), 52);

        house.clock.wall = inBerlin(2028, 2, 29, 0);
        house.reward(Kindness::Pat, 12);
        QCOMPARE(house.closeness(), 62);
        house.clock.wall = inBerlin(2028, 2, 28, 23);
        house.reward(Kindness::Pat);
        QCOMPARE(house.closeness(), 62);
        house.clock.wall = inBerlin(2029, 3, 1);
        house.reopen();
        QCOMPARE(house.closeness(), 62);
        house.reward(Kindness::Pat);
        QCOMPARE(house.closeness(), 63);
    }

    void aFlowerGrowsByRealHoursWhileTheAppIsClosed_data()
    {
        QTest::addColumn<QDateTime>("sown");
        QTest::newRow("over midnight and a leap day") << inBerlin(2028, 2, 28, 22);
        QTest::newRow("the clocks go forward") << inBerlin(2026, 3, 28, 23);
        QTest::newRow("the clocks go back") << inBerlin(2026, 10, 24, 23);
    }

    void aFlowerGrowsByRealHoursWhileTheAppIsClosed()
    {
        QFETCH(QDateTime, sown);
        Gardener house;
        house.run("settings", {"season=spring"});
        house.clock.wall = sown;
        QVERIFY(perform({house.home.get()}, Sow{0, "tulip"}));
        QCOMPARE(*perform({house.home.get()}, WaterBed{house.pal}), 1);
        QCOMPARE(*perform({house.home.get()}, WaterBed{house.pal}), 0);
        QCOMPARE(house.closeness(), 3);
        QVERIFY(perform({house.home.get()}, Sow{1, "tulip"}));
        QVERIFY(!perform({house.home.get()}, Sow{1, "pansy"}) && !perform({house.home.get()}, Sow{2, "sunflower"}));
        const auto after = [&](qint64 minutes) {
            house.clock.wall = sown.addSecs(60 * minutes);
            house.reopen();
            return nameOf(house.growthIn(0)) + ' ' + nameOf(house.growthIn(1));
        };
        QCOMPARE(after(-600), "seed seed");
        QCOMPARE(after(359), "bud sprout");
        QVERIFY(!perform({house.home.get()}, Pick{0, house.pal}));
        QCOMPARE(after(360), "bloom sprout");
        QCOMPARE(after(719), "bloom bud");
        QCOMPARE(after(720), "bloom bloom");
        QCOMPARE(after(qint64{366} * 24 * 60), "bloom bloom");

        QCOMPARE(perform({house.home.get()}, Pick{0, house.pal})->before.count, 0);
        QCOMPARE(perform({house.home.get()}, Pick{1, {}})->before.count, 1);
        house.reopen();
        QVERIFY(house.home->keepsakes().plants.isEmpty());
        QCOMPARE(house.home->keepsakes().album.value({Chapter::Flowers, "tulip"}).count, 2);
        QCOMPARE(house.closeness(), 8);
    }

    void eachGiftComesOnceAYearByTheRealDate()
    {
        Gardener house;
        house.run("settings", {"season=winter"});
        QCOMPARE(house.giftOn(inBerlin(2026, 3, 31, 23, 59)), "");
        QCOMPARE(house.giftOn(inBerlin(2026, 4, 1, 0)), "cherry_sapling");
        QCOMPARE(house.giftOn(inBerlin(2026, 4, 20)), "");
        QCOMPARE(house.giftOn(inBerlin(2026, 8, 20)), "watermelon");
        QCOMPARE(house.giftOn(inBerlin(2026, 9, 8)), "pumpkin");
        QCOMPARE(house.giftOn(inBerlin(2026, 12, 31)), "snowman");
        QCOMPARE(house.giftOn(inBerlin(2027, 1, 1)), "");
        QCOMPARE(house.home->scenery().festival, Festival::NewYear);
        // Back to this year's festival, to last year's, and over the equator.
        QCOMPARE(house.giftOn(inBerlin(2026, 4, 2)) + house.giftOn(inBerlin(2025, 4, 2)), "");
        house.clock.timeZone = "Australia/Sydney";
        QCOMPARE(house.giftOn(inBerlin(2026, 10, 2)) + house.giftOn(inBerlin(2027, 4, 25)), "");
        QCOMPARE(house.giftOn(inBerlin(2027, 6, 10)), "snowman");
        QCOMPARE(house.giftOn(inBerlin(2028, 2, 29)), "");
        QCOMPARE(house.giftOn(inBerlin(2028, 2, 20)), "watermelon");
        QCOMPARE(house.home->keepsakes().gifts.size(), 6);
    }

    void aClockThatWasYearsAheadHoldsNothingBack()
    {
        Gardener house;
        house.run("settings", {"season=spring"});
        QCOMPARE(house.giftOn(inBerlin(2026, 4, 2)), "cherry_sapling");
        QCOMPARE(house.giftOn(inBerlin(2031, 4, 2)), "cherry_sapling");
        QVERIFY(perform({house.home.get()}, StartGarden{}) && perform({house.home.get()}, Sow{6, "tulip"}));
        QVERIFY(perform({house.home.get()}, WaterBed{{}}) && perform({house.home.get()}, Sow{7, "tulip"}));
        house.reward(Kindness::Pat, 20);

        QCOMPARE(house.giftOn(inBerlin(2026, 4, 3, 4)), "");
        house.reward(Kindness::Pat);
        QCOMPARE(house.closeness(), 11);
        QVERIFY(perform({house.home.get()}, StartGarden{}));
        house.clock.wall = inBerlin(2026, 4, 3, 10);
        house.reopen();
        QVERIFY(house.home->keepsakes().plants[6].isWet(house.home->epochNow()));
        QCOMPARE(nameOf(house.growthIn(6)) + ' ' + nameOf(house.growthIn(7)), "bloom sprout");

        for (const int year : {2027, 2028, 2029, 2030, 2032}) {
            QCOMPARE(house.giftOn(inBerlin(year, 4, 2)), "cherry_sapling");
            QCOMPARE(house.giftOn(inBerlin(year, 4, 3)), "");
        }
    }

    void thereIsAlwaysSomethingToFindAndEverythingHasItsOwnDrawing()
    {
        const Household house;
        const Catalog& catalog = house.home->catalog();
        QVERIFY(catalog.chapter(Chapter::Fish).size() >= 12 && catalog.chapter(Chapter::Bugs).size() >= 8 &&
                catalog.chapter(Chapter::Flowers).size() >= 8);
        QRandomGenerator random(1);
        QSet<const Species*> drawn;
        QStringList pictures;
        for (const Chapter chapter : {Chapter::Fish, Chapter::Bugs, Chapter::Flowers}) {
            for (int draw = 0; draw < 12 * 200; ++draw) {
                const Scenery scenery{static_cast<Season>(draw % 4), static_cast<TimeOfDay>(draw % 3)};
                const Species* found = catalog.draw(chapter, scenery, random);
                QVERIFY(found && found->seasons.contains(scenery.season) && found->times.contains(scenery.time));
                drawn << found;
            }
            for (const Species& species : catalog.chapter(chapter)) {
                QVERIFY(drawn.contains(catalog.find(chapter, species.id)) && !species.note.isEmpty());
                QVERIFY2(!species.hint.isEmpty() && !species.hint.contains(species.name, Qt::CaseInsensitive),
                         qPrintable(species.id));
                pictures << species.picture();
                if (chapter == Chapter::Bugs)
                    pictures << species.picture() + "-beat";
                if (chapter == Chapter::Flowers)
                    pictures << "plant-" + species.id + "-bud"
                             << "plant-" + species.id + "-bloom";
            }
        }
        for (const Chapter chapter : {Chapter::Treasures, Chapter::Visitors}) {
            for (const Species& species : catalog.chapter(chapter))
                pictures << species.picture();
        }
        for (const GiftKind& gift : catalog.gifts())
            pictures << (gift.isTree ? "tree-" : "gift-") + gift.id;
        QSet<QByteArray> files;
        for (const QString& picture : pictures)
            files << readBytes(house.scratch.folders().scenery() + "/things/" + picture + ".png");
        QCOMPARE(files.size(), pictures.size());
    }

    void aPlayPetsGardenAndAlbumComeOverOnce()
    {
        Household house;
        house.clock.wall = inBerlin(2026, 10, 14);
        const QString save = house.scratch.path("save");
        writeBytes(save + "/state.json",
                   R"({"schema": 1, "pets": [], "garden": {"giftDay": "2026-10-12", "received": ["gazebo", "pumpkin"],
            "plants": [{"id": "p", "kind": "cosmos", "planted": 1791709200000, "bloomed": true}, {"kind": "triffid"}, 7],
            "decor": [{"id": "b", "kind": "gazebo"}, {"id": "d", "kind": "pumpkin"}]},
            "album": {"fish": {"carp": {"count": 2, "best": 51.5, "first": 1791619200000}, "kraken": {}}, "bugs": [], "flowers": {"cosmos": {"count": "x"}}}})");
        QCOMPARE(house.run("migrate", {save}, {{"preview", true}}).value["left"],
                 (QJsonArray{"Values that cannot be read: garden.plants[2], album.flowers.cosmos.count = \"x\".",
                             "Of the garden and the album: kraken, triffid, gazebo."}));
        QVERIFY(house.home->keepsakes() == Keepsakes());
        QCOMPARE(house.run("migrate", {save}).error, "");
        const Keepsakes brought = house.home->keepsakes();
        QVERIFY((brought.album[{Chapter::Fish, "carp"}] == AlbumEntry{2, 51.5, 1791619200000}));
        QCOMPARE(brought.album.size(), 2);
        QVERIFY(brought.gifts.size() == 1 && brought.gifts[0].kind == "pumpkin" && giftDue(*house.home) == nullptr);
        QCOMPARE(perform({house.home.get()}, Pick{0, {}})->species.id, "cosmos");

        // A newcomer makes it a new move, and still nothing comes twice.
        const Keepsakes before = house.home->keepsakes();
        writeBytes(save + "/state.json",
                   readBytes(save + "/state.json").replace("\"pets\": []", R"("pets": [{"id": "a", "name": "A"}])"));
        QCOMPARE(house.run("migrate", {save}).value["friends"].toArray().size(), 1);
        house.reopen();
        const Keepsakes after = house.home->keepsakes();
        QVERIFY(after.album == before.album && after.gifts == before.gifts && after.plants.isEmpty());
    }

    void theGardenOfAnEarlierMoveComesOverAtTheNextStart()
    {
        Household house;
        QVERIFY(house.home->database().run(
            "INSERT INTO playpets_saves (folder, state_json, brought_at) VALUES ('/gone', ?, 0)",
            {QByteArray(R"({"album": {"bugs": {"red_dragonfly": {"count": 3}}}})")}));
        house.reopen();
        house.reopen();
        QCOMPARE(house.home->keepsakes().album.value({Chapter::Bugs, "red_dragonfly"}).count, 3);
    }
};

QTEST_GUILESS_MAIN(YardRulesTest)
#include "YardRulesTest.moc"

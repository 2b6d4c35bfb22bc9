#include "support/PlayPets.h"
#include "petfile/Files.h"
#include "playpets/SavedProviders.h"
#include "store/PlayPetsTable.h"
#include "support/Pets.h"
#include "support/Program.h"
#include "support/Scratch.h"

using namespace petyard;
using namespace petyard::testing;

namespace {

const QStringList everyone{"a aria illustrated partner 236 codex", "b aria-mini illustrated friend 0",
                           "c noah illustrated friend 0",          "d noah illustrated friend 0",
                           "e mochi illustrated friend 0",         "f daisy illustrated friend 0",
                           "g Quill illustrated friend 0",         "h Quill illustrated friend 0",
                           "i Fen illustrated friend 0",           "j Dot realistic friend 0",
                           "k parked realistic friend 512 gemini"};

/// A line a friend. A built-in pet goes by its id, and an imported one by its name.
QStringList roll(const Home& home)
{
    QStringList lines;
    for (const Friend& pal : home.friends()) {
        const Result<Pet> pet = home.shelf().pet(pal.pet);
        QStringList words{pal.id, "parked", nameOf(pal.visualStyle), nameOf(pal.relation),
                          QString::number(pal.closeness)};
        if (pet)
            words[1] = pet->builtin ? pet->id : pet->name;
        for (const Agent agent : pal.agents)
            words << nameOf(agent);
        lines << words.join(' ');
    }
    return lines;
}

qsizetype importedCount(const Household& house)
{
    return house.home->shelf().all().size() - house.home->shelf().builtins().size();
}

QString writeState(const QString& folder, const QJsonArray& friends)
{
    writeBytes(folder + "/state.json", QJsonDocument(QJsonObject{{"pets", friends}}).toJson());
    return folder;
}

QStringList leftIn(const Reply& reply)
{
    return reply.value["left"].toVariant().toStringList();
}

QStringList providersOfFriends(const Home& home)
{
    QStringList names;
    for (const Friend& pal : home.friends())
        names << pal.provider;
    return names;
}

void editState(const QString& folder, const std::function<void(QJsonObject&)>& edit)
{
    QJsonObject state = QJsonDocument::fromJson(readBytes(folder + "/state.json")).object();
    edit(state);
    writeBytes(folder + "/state.json", QJsonDocument(state).toJson());
}

} // namespace

class PlayPetsTest : public QObject {
    Q_OBJECT

private slots:
    void everyoneComesOverAndTheSaveIsUntouched()
    {
        Household house;
        const QString save = writePlayPetsSave(QDir::homePath());
        const QStringList files = filesBelow(save);
        const QByteArray text = readBytes(save + "/state.json");

        const QJsonValue preview = house.run("migrate", {}, {{"preview", true}}).value;
        QCOMPARE(preview["summary"], "11 friends and 4 imported pets can come over.");
        QVERIFY(house.home->friends().isEmpty() && importedCount(house) == 0);

        const QJsonValue report = house.run("migrate", {save}).value;
        house.reopen();
        QCOMPARE(roll(*house.home), everyone);
        QCOMPARE(importedCount(house), 4);
        const Friend& aria = house.home->friends()[0];
        QCOMPARE((QStringList{aria.callMe, aria.persona, house.home->friends()[2].name}),
                 (QStringList{"Ro", "Hums.", "Noah"}));
        QVERIFY(aria.size == 168 && aria.place == Place::Desktop && house.home->friends()[1].size == 112);
        QVERIFY(!house.home->settings().manners().wander);

        QCOMPARE(report["parked"], QJsonArray{"k"});
        QCOMPARE(report["left"], QJsonArray());
        QVERIFY(report["friends"][5]["notes"][0].toString().contains("Partner becomes Friend"));
        QCOMPARE(house.home->database().query("SELECT state_json FROM playpets_saves")->first().first(), text);
        QCOMPARE(filesBelow(save), files);
        QCOMPARE(readBytes(save + "/state.json"), text);
    }

    void aSecondRunUndoesNoEdit()
    {
        Household house;
        const QString save = writePlayPetsSave(QDir::homePath());
        house.run("migrate", {save});
        house.run("set", {"a", "pet=pip", "agents="});
        house.run("settings", {"wander=true"});
        house.run("dismiss", {"g"});
        QCOMPARE(house.run("forget", {"g"}).code, Reply::Success);
        const QList<Friend> before = house.home->friends();
        QCOMPARE(house.run("migrate", {save}).value["alreadyHere"], 11);
        QCOMPARE(house.home->friends(), before);
        QCOMPARE(importedCount(house), 4);
        QVERIFY(house.home->settings().manners().wander);
    }

    void anAgentChosenHereStays()
    {
        Household house;
        house.run("set", {house.invite("clover"), "agents=codex"});
        const QJsonValue report = house.run("migrate", {writePlayPetsSave(QDir::homePath())}).value;
        QCOMPARE(house.home->friends()[0].agents, QList{Agent::Codex});
        QCOMPARE(report["friends"][0]["notes"], QJsonArray{"The agent codex stays with Clover."});
    }

    void aMovedSaveGivesTheSame_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("save");
        QTest::newRow("the save alone") << "old/.local/share/app.playpets"
                                        << "new";
        QTest::newRow("the whole home") << "old"
                                        << "new/.local/share/app.playpets";
    }

    void aMovedSaveGivesTheSame()
    {
        QFETCH(QString, from);
        QFETCH(QString, save);
        Household house;
        writePlayPetsSave(house.scratch.path("old"));
        QVERIFY(QDir().rename(house.scratch.path(from), house.scratch.path("new")));
        house.run("migrate", {house.scratch.path(save)});
        QCOMPARE(roll(*house.home), everyone);
    }

    void theOriginalFolderCanBeGiven_data()
    {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("pip");
        QTest::newRow("linux") << "/home/ro/pp/"
                               << "/home/ro/pp/builtin/pip";
        QTest::newRow("windows") << R"(C:\Users\Ro\pp)"
                                 << R"(\\?\C:\Users\Ro\pp\builtin\pip)";
    }

    void theOriginalFolderCanBeGiven()
    {
        QFETCH(QString, given);
        QFETCH(QString, pip);
        Household house;
        const QString save = writeState(house.scratch.path("save"), {playPetsFriend("a", pip)});
        QCOMPARE(house.run("migrate", {save}, {{"preview", true}}).value["parked"], QJsonArray{"a"});
        house.run("migrate", {save}, {{"original-folder", given}});
        QCOMPARE(roll(*house.home), QStringList{"a pip illustrated friend 0"});
    }

    void aBuiltInThatPetyardLacksIsImportedFromTheSave()
    {
        Household house;
        const QString save = writeNewerPlayPetsSave(house.scratch.path("save"));
        house.run("migrate", {save});
        QVERIFY(QDir(save).removeRecursively());
        house.reopen();
        QCOMPARE(roll(*house.home), (QStringList{"m Miso illustrated friend 236 claude", "n pip illustrated friend 0",
                                                 "o daisy illustrated friend 0", "p clover illustrated friend 0"}));
        QCOMPARE(house.home->friends()[0].name, "Miso");
        QVERIFY(QFileInfo::exists(house.home->attire(house.home->friends()[0])->sheet));
        QCOMPARE(importedCount(house), 1);
    }

    void soIsOneThatPetyardNeverHeardOf()
    {
        Household house;
        const QString save = house.scratch.path("save");
        writePet(save + "/builtin/pip-junior", plainPet({{"displayName", "Junior"}}));
        writePet(save + "/builtin/unworn");
        writeState(save, {playPetsFriend("a", "/old/builtin/pip-junior"),
                          playPetsFriend("b", "/old/builtin/miso", {{"name", ""}})});
        const QJsonValue report = house.run("migrate", {save}, {{"original-folder", "/old"}}).value;
        QCOMPARE(roll(*house.home), (QStringList{"a Junior illustrated friend 0", "b parked illustrated friend 0"}));
        QCOMPARE(importedCount(house), 1);
        QCOMPARE(report["friends"][1]["name"], "Miso");
        QCOMPARE(report["friends"][1]["parkedReason"], "The pet in " + save + "/builtin/miso is no longer there.");
    }

    void aNewerSaveGivesPlacesSettingsAndBoxedGifts()
    {
        Household house;
        house.run("migrate", {writeNewerPlayPetsSave(house.scratch.path("save"))});
        QList<Place> places;
        for (const Friend& pal : house.home->friends())
            places << pal.place;
        QCOMPARE(places, (QList{Place::Desktop, Place::Yard, Place::Desktop, Place::Yard}));
        QCOMPARE(house.home->friends()[2].spots[Place::Desktop], QPointF(156, 312));
        const QMap<QString, QString> settings{{"miniRect", "50,60,800,600"},
                                              {"miniOnTop", "false"},
                                              {"wander", "true"},
                                              {"season", "autumn"},
                                              {"timeOfDay", "night"}};
        QCOMPARE(house.home->settings().chosen(), settings);
        QCOMPARE(house.home->keepsakes().gifts.mid(0, 2),
                 (QList<Gift>{{"playpets x", "pumpkin"}, {"playpets y", "pumpkin"}}));
    }

    void anOlderSaveGivesItsMiniRect()
    {
        Household house;
        writeBytes(house.scratch.path("save/state.json"),
                   R"({"pets": [], "miniRect": {"x": -20, "y": 64, "width": 460, "height": 320}})");
        QCOMPARE(leftIn(house.run("migrate", {house.scratch.path("save")})), QStringList());
        QCOMPARE(house.home->settings().miniRect(), QRect(-20, 64, 460, 320));
    }

    void whateverHasNoHomeIsNamed()
    {
        Household house;
        const QString save = writeNewerPlayPetsSave(house.scratch.path("save"));
        const QStringList left{
            "Settings that Petyard does not offer: scene.weather = hail.",
            "The album's secrets: wish.",
            "The album's shoots: morel.",
            "The year-end letters.",
            "Other parts of state.json: agentPets.kimi, garden.boxed.from, mood, pets.hat, scene.world.",
            "The imported backgrounds, which stay in " + save + "/backgrounds.",
            "The extra poses of Miso, such as digging and fishing.",
            "The chat provider \"Next\". Its type, \"pigeon\", is unknown here.",
            "Of the garden and the album: acorn, marble."};
        QCOMPARE(leftIn(house.run("migrate", {save}, {{"preview", true}})), left);
        QCOMPARE(leftIn(house.run("migrate", {save})), left);
        const Keepsakes& brought = house.home->keepsakes();
        QCOMPARE(brought.album.value({Chapter::Visitors, "fox"}).count, 3);
        QCOMPARE(brought.album.value({Chapter::Trees, "oak"}).count, 1);
        QCOMPARE(brought.gifts.value(2).kind + ' ' + brought.gifts.value(3).kind, "oak maple");
    }

    void aLongListIsNamedOrCounted()
    {
        Household house;
        const QString save = writeState(house.scratch.path("save"), {});
        QJsonObject fish;
        for (int number = 1001; number <= 1403; ++number)
            fish["fish_" + QString::number(number)] = QJsonObject{{"count", 1}};
        editState(save, [&fish](QJsonObject& state) { state["album"] = QJsonObject{{"fish", fish}}; });
        QVERIFY(leftIn(house.run("migrate", {save})).value(0).endsWith("fish_1399, fish_1400 and 3 more."));
    }

    void commandsComeAlsoFromASaveThatWasMovedBefore()
    {
        Household house;
        house.run("migrate", {writeNewerPlayPetsSave(house.scratch.path("save"))});
        const QJsonValue providers = house.run("provider", {"list"}).value;
        QCOMPARE(providers[1]["type"].toString() + ' ' + providers[1]["model"].toString(), "claude sonnet");
        QCOMPARE(providers[2]["type"].toString() + providers[2]["url"].toString(), "codex");
        const QStringList spoken = providersOfFriends(*house.home);
        QCOMPARE(spoken.first(2), (QStringList{"Claude Code", "Mine"}));

        // As a release left it that knew no commands.
        house.run("provider", {"remove", "Claude Code"});
        house.run("provider", {"remove", "Codex CLI"});
        QVERIFY(house.home->database().run("DELETE FROM yard_marks WHERE mark LIKE 'playpets commands%'"));
        house.reopen();
        QCOMPARE(house.run("provider", {"list"}).value, providers);
        QCOMPARE(providersOfFriends(*house.home), spoken);
    }

    void aChangedSaveIsKeptAndUndoesNoEdit()
    {
        Household house;
        const QString save = writeNewerPlayPetsSave(house.scratch.path("save"));
        const auto keptSaves = [&house] { return loadPlayPetsSaves(house.home->database(), "%1", {})->values(); };
        house.run("migrate", {save});
        house.run("migrate", {save});
        QCOMPARE(keptSaves().size(), 1);

        QVERIFY(house.run("set", {"n", "provider="}).code == Reply::Success);
        editState(save, [&save](QJsonObject& state) {
            state["pets"] = state["pets"].toArray()
                            << playPetsFriend("q", save + "/builtin/pip", {{"providerId", "r"}});
        });
        house.run("migrate", {save});
        QCOMPARE(providersOfFriends(*house.home), (QStringList{"Claude Code", "", "Codex CLI", "", "Mine"}));

        for (const char* name : {"Mine", "Claude Code", "Codex CLI"})
            house.run("provider", {"remove", name});
        editState(save, [](QJsonObject& state) { state["mood"] = "rainy"; });
        house.run("migrate", {save});
        QCOMPARE(keptSaves().last(), readBytes(save + "/state.json"));
        QCOMPARE(house.run("provider", {"list"}).value, QJsonValue(QJsonArray()));
        QCOMPARE(house.home->keepsakes().album.value({Chapter::Fish, "carp"}).count, 4);
    }

    void numbersAndFlagsInQuotesAreRead()
    {
        Household house;
        writeBytes(house.scratch.path("save/state.json"), R"({"schema": "1", "desktopWander": "false",
            "pets": [{"id": "a", "size": "168.0", "onDesktop": "true", "desktopPosition": {"x": "-640", "y": " 9 "}}],
            "bonds": {"a": {"points": "1040"}}, "windowRect": {"x": "5", "y": "6", "width": "700", "height": "500"},
            "garden": {"plants": [{"id": "p", "kind": "cosmos", "planted": "1700000000000", "bloomed": "true"}]},
            "album": {"fish": {"carp": {"count": "12", "best": "51.5", "first": "1600000000000"},
                               "eel": {"count": "0"}}}})");
        QCOMPARE(leftIn(house.run("migrate", {house.scratch.path("save")})), QStringList());
        const Friend& pal = house.home->friends()[0];
        QVERIFY(pal.size == 168 && pal.closeness == 1040 && pal.place == Place::Desktop);
        QCOMPARE(pal.spots[Place::Desktop], QPointF(-556, 177));
        QCOMPARE(house.home->settings().miniRect(), QRect(5, 6, 700, 500));
        QVERIFY(!house.home->settings().manners().wander);
        const Keepsakes keepsakes = house.home->keepsakes();
        QCOMPARE(keepsakes.album.values(), (QList<AlbumEntry>{{12, 51.5, 1'600'000'000'000}}));
        QCOMPARE(keepsakes.plants[0].countedAt, 1'700'000'000'000);
        QCOMPARE(keepsakes.plants[0].grown, house.home->catalog().find(Chapter::Flowers, "cosmos")->hours * hourMs);
    }

    void valuesThatCannotBeReadAreReported()
    {
        Household house;
        writeBytes(house.scratch.path("save/state.json"), R"({"pets": [{"id": "a", "size": "big", "onDesktop": 1}],
            "bonds": {"a": {"points": "1.040"}}, "providers": "secret",
            "garden": {"giftDay": "12/10/2026", "plants": [{"kind": "cosmos", "planted": "yesterday"}]},
            "album": {"fish": {"carp": {"count": "1,200", "best": "51,5", "first": "NaN"}}}})");
        QCOMPARE(leftIn(house.run("migrate", {house.scratch.path("save")})),
                 QStringList{"Values that cannot be read: pets[0].size = \"big\", pets[0].onDesktop = 1, "
                             "bonds.a.points = \"1.040\", providers, garden.giftDay, "
                             "garden.plants[0].planted = \"yesterday\", album.fish.carp.count = \"1,200\", "
                             "album.fish.carp.best = \"51,5\", album.fish.carp.first = \"NaN\"."});
    }

    void anOddRecordSinksNobody()
    {
        Household house;
        const QString save = house.scratch.path("save");
        const QJsonObject odd =
            playPetsFriend("a", save + "/builtin/pip", {{"size", "1e9"}, {"relation", "rival"}, {"persona", 7}});
        writeState(save, {42, odd, odd, QJsonObject(), playPetsFriend("z", save + "/builtin/tabby")});
        const QJsonValue report = house.run("migrate", {save}).value;
        house.run("migrate", {save});
        QCOMPARE(house.home->friends().size(), 4);
        QCOMPARE(house.home->friends()[0].size, Friend::maxSize);
        QCOMPARE(roll(*house.home).last(), "z tabby illustrated friend 0");
        QVERIFY(report["left"][0].toString().contains("Entry 1"));
        QVERIFY(report["friends"][0]["notes"][0].toString().contains("rival"));
    }

    void aBrokenOrNewerSaveChangesNothing()
    {
        Household house;
        const QMap<QByteArray, QString> cases{{"{\n\"pets\": [{\"id\"", "state.json: line 2"},
                                              {R"({"schema": 2, "pets": [{"id": "a"}]})", "newer PlayPets"},
                                              {R"({"pets": 3})", "not a PlayPets save"},
                                              {QByteArray(100, 0), "state.json: line 1"},
                                              {QByteArray(9 * mebibyte, ' '), "8 MiB"}};
        for (const auto& [text, words] : cases.asKeyValueRange()) {
            writeBytes(house.scratch.path("save/state.json"), text);
            const Reply reply = house.run("migrate", {house.scratch.path("save")});
            QCOMPARE(reply.code, Reply::Refused);
            QVERIFY2(reply.error.contains(words), qPrintable(reply.error));
        }
        QVERIFY(house.home->friends().isEmpty());
    }

    void aFailedCommitBringsNothing()
    {
        Household house;
        QVERIFY(house.home->database().run(
            "CREATE TRIGGER broken BEFORE INSERT ON friends WHEN NEW.id = 'j' BEGIN SELECT RAISE(FAIL, 'full'); END"));
        QCOMPARE(house.run("migrate", {writePlayPetsSave(QDir::homePath())}).code, Reply::Refused);
        QVERIFY(house.home->friends().isEmpty() && importedCount(house) == 0);
        QVERIFY(!QFileInfo::exists(house.scratch.folders().arrivals()));
    }

    void aKillBeforeTheCommitLeavesNothing()
    {
        Household house;
        const QString save = writePlayPetsSave(QDir::homePath());
        house.home.reset();
        {
            Background migration(PETYARD_PROGRAM, {"migrate", save});
            while (!QFileInfo::exists(house.scratch.folders().arrivals()) && !migration.waitForFinished(1)) {
            }
        }
        house.reopen();
        // On a busy machine the kill can come too late, and then it must be all.
        QCOMPARE(importedCount(house), house.home->friends().isEmpty() ? 0 : 4);
        QVERIFY(!QFileInfo::exists(house.scratch.folders().arrivals()));
        house.run("migrate", {save});
        QCOMPARE(roll(*house.home), everyone);
        QCOMPARE(importedCount(house), 4);
    }

    void aKillAfterTheCommitIsFinishedAtTheNextStart()
    {
        Household house;
        house.run("migrate", {writePlayPetsSave(QDir::homePath())});
        QVERIFY(QDir().rename(house.scratch.folders().importedPets(), house.scratch.folders().arrivals()));
        house.reopen();
        QCOMPARE(roll(*house.home), everyone);
    }

    void aFriendStaysDrawableUntilTheFullSizePetLoads()
    {
        const Scratch scratch;
        const FakeClock clock;
        const QString save = writePlayPetsSave(QDir::homePath());
        const Folders damaged{scratch.folders().data, scratch.path("share")};
        writeBytes(damaged.scenery() + "/catalog.json", readBytes(scratch.folders().scenery() + "/catalog.json"));
        writeBytes(damaged.builtinPets() + "/order.txt", "aria aria-mini noah noah-mini");
        for (const char* id : {"/aria-mini", "/noah-mini"})
            writePet(damaged.builtinPets() + id);
        writePet(damaged.builtinPets() + "/aria",
                 {{"pet.json", manifestWith()}, {"spritesheet.png", sheetPng().first(900)}});
        writePet(save + "/builtin/aria/realistic", {{"spritesheet.png", sheetPng(Tint::Real)}});
        writePet(save + "/builtin/noah/realistic", {{"spritesheet.png", sheetPng().first(900)}});
        {
            const auto home = Home::open(damaged, clock);
            bool done = false;
            execute({home->get(), nullptr, {"migrate", {save}, {}}, [&done](const Reply&) { done = true; }});
            QTRY_VERIFY_WITH_TIMEOUT(done, 60'000);
        }
        {
            const auto opened = Home::open(damaged, clock);
            const Home& home = **opened;
            QCOMPARE(roll(home)[0], "a aria-mini realistic partner 236 codex");
            QVERIFY(home.attire(home.friends()[0])->sheet.endsWith("/builtin/aria/realistic/spritesheet.png"));
            QVERIFY(home.attire(home.friends()[1])->sheet.endsWith("/aria-mini/spritesheet.png"));
            QVERIFY(home.attire(home.friends()[2])->sheet.endsWith("/noah-mini/spritesheet.png"));
        }
        QCOMPARE(roll(**Home::open(scratch.folders(), clock)).first(5), everyone.first(5));
    }
};

QTEST_GUILESS_MAIN(PlayPetsTest)
#include "PlayPetsTest.moc"

#include "support/PlayPets.h"
#include "petfile/Files.h"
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
            QVERIFY(home.look(home.friends()[0])->sheet.endsWith("/builtin/aria/realistic/spritesheet.png"));
            QVERIFY(home.look(home.friends()[1])->sheet.endsWith("/aria-mini/spritesheet.png"));
            QVERIFY(home.look(home.friends()[2])->sheet.endsWith("/noah-mini/spritesheet.png"));
        }
        QCOMPARE(roll(**Home::open(scratch.folders(), clock)).first(5), everyone.first(5));
    }
};

QTEST_GUILESS_MAIN(PlayPetsTest)
#include "PlayPetsTest.moc"

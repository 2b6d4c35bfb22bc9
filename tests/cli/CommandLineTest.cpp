#include "support/Pets.h"
#include "support/Program.h"
#include "support/Scratch.h"

#include <list>

using namespace petyard::testing;

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qunsetenv("DISPLAY");
        qunsetenv("QT_QPA_PLATFORM");
    }

    void theJsonKeepsItsKeys()
    {
        const Scratch scratch;
        writePet(scratch.path("dot"));
        writePet(scratch.path("bad"), {{"pet.json", "{"}});
        const Outcome imported = runProgram(PETYARD_PROGRAM, {"import", "bad", "dot", "--json"}, scratch.path(""));
        QCOMPARE(imported.code, 1);
        QVERIFY(imported.err.contains("pet.json: line 1"));
        QCOMPARE(imported.json()[0]["ok"], false);

        const auto has = [](const QJsonValue& value, const QString& keys) {
            return std::ranges::all_of(keys.split(' '), [&](const QString& key) { return !value[key].isUndefined(); });
        };
        QVERIFY(has(imported.json()[0]["findings"][0], "severity code message file"));
        QVERIFY(has(imported.json()[1], "ok id name findings"));
        QVERIFY(
            has(runPetyard({"--json", "pets"}).json()[0], "id name kind group builtin creator license version folder"));
        QVERIFY(has(
            runPetyard({"invite", "Dot", "--name", "Bean", "--json"}).json().object(),
            "id name pet visualStyle relation callMe size place closeness level agents status parked sheet portrait"));
        QVERIFY(has(runPetyard({"settings", "--json"}).json().object(),
                    "season hemisphere weather timeOfDay wander reducedMotion currentSeason festival"));
        QVERIFY(has(runPetyard({"check", scratch.path("dot"), "--json"}).json().object(), "ok findings"));
    }

    void exitCodesTellRefusalFromWrongUsage_data()
    {
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("words");
        QTest::newRow("--help") << 0 << "welcome-back FRIEND";
        QTest::newRow("--version") << 0 << "petyard " PETYARD_VERSION;
        QTest::newRow("pets") << 0 << "Clover";
        QTest::newRow("invite clover") << 0 << "Clover is in the yard";
        QTest::newRow("quit --json") << 0 << "null";
        QTest::newRow("invite nobody") << 1 << "no pet \"nobody\"";
        QTest::newRow("check /no/such/pet") << 1 << "/no/such/pet";
        QTest::newRow("open mini") << 1 << "no X11 or Wayland display";
        QTest::newRow("dance") << 2 << "no command";
        QTest::newRow("open attic") << 2 << "yard, mini, desktop";
        QTest::newRow("invite") << 2 << "Usage: petyard invite PET";
        QTest::newRow("set Clover size") << 2 << "key=value";
        QTest::newRow("pets --name x") << 2 << "--name";
        QTest::newRow("pets --loud") << 2 << "loud";
        QTest::newRow("chat Clover -hm") << 2 << "put \"--\" before it";
        QTest::newRow("chat Clover hi --jsno") << 2 << "jsno";
        QTest::newRow("chat Clover hi -json") << 2 << "Unknown option";
        QTest::newRow("chat Clover hi ---json") << 2 << "Unknown option";
        QTest::newRow("say -_-") << 1 << "not running";
        QTest::newRow("status done -_-") << 1 << "not running";
    }

    void exitCodesTellRefusalFromWrongUsage()
    {
        QFETCH(int, code);
        QFETCH(QString, words);
        const Scratch scratch;
        const Outcome outcome = runPetyard(QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(outcome.code, code);
        QVERIFY2((code == 0 ? outcome.out : outcome.err).contains(words), qPrintable(outcome.out + outcome.err));
        QCOMPARE(code == 0 ? outcome.err : outcome.out, "");
    }

    void textThatCannotBeAnOptionNeedsNoDashesBeforeIt()
    {
        const Scratch scratch;
        QCOMPARE(runPetyard({"invite", "clover", "--name", "-_-", "--json"}).json()["name"], "-_-");
        QCOMPARE(runPetyard({"set", "-_-", "callMe=-.-", "--json"}).json()["callMe"], "-.-");
        const auto heard = [](const QStringList& words) {
            runPetyard(QStringList{"chat", "-_-"} + words);
            const QJsonArray history = runPetyard({"history", "-_-", "--json"}).json().array();
            return history.at(history.size() - 2)["text"].toString();
        };
        for (const QString text : {"-_-", "-5", "- milk", "-->", "---", "-o-", "-ㅅ-", "-ish, I think", "-"})
            QCOMPARE(heard({text}), text);
        QCOMPARE(heard({"--", "--json"}), "--json");
        QCOMPARE(heard({"--", "-_-"}), "-_-");
    }

    void commandsAtOnceTakeTurns()
    {
        const Scratch scratch;
        std::list<Background> invitations;
        for (int count = 0; count < 6; ++count)
            invitations.emplace_back(PETYARD_PROGRAM, QStringList{"invite", "clover"});
        for (Background& invitation : invitations)
            invitation.waitForFinished();
        const QJsonDocument friends = runPetyard({"friends", "--json"}).json();
        QCOMPARE(friends.array().size(), 6);
        QCOMPARE(friends[5]["name"], "Clover 6");
    }

    void theDataFolderCanBeChosenAndIsPrivate()
    {
        const Scratch scratch;
        qputenv("PETYARD_DATA", scratch.path("else/where").toUtf8());
        QCOMPARE(runPetyard({"invite", "clover"}).code, 0);
        QVERIFY(QFileInfo::exists(scratch.path("else/where/petyard.db")));
        QVERIFY(!(QFileInfo(scratch.path("else/where")).permissions() & (QFile::ExeGroup | QFile::ExeOther)));
        QCOMPARE(filesBelow(scratch.folders().data), QStringList());
    }

    void itLinksNoGuiLibrary()
    {
        const QString libraries = runProgram("ldd", {PETYARD_PROGRAM}).out;
        QVERIFY(libraries.contains("libQt6Core"));
        QVERIFY(!libraries.contains("libQt6Gui"));
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"

#include "petfile/Check.h"
#include "petfile/Offers.h"
#include "support/Program.h"
#include "support/Scratch.h"
#include "support/Zips.h"

using namespace petyard;
using namespace petyard::testing;

namespace {

QStringList namesIn(const Reply& reply)
{
    QStringList names;
    const QJsonArray results = reply.value.toArray();
    for (const QJsonValue result : results)
        names << (result["ok"].toBool() ? result["name"] : result["findings"][0]["code"]).toString();
    return names;
}

PetFiles named(const QString& name)
{
    return plainPet({{"displayName", name}});
}

QList<ZipEntry> emptyFiles(int count)
{
    QList<ZipEntry> entries;
    for (int index = 0; index < count; ++index)
        entries.append({QByteArray::number(index), {}});
    return entries;
}

/// A file that takes no room on the disk, however large it is.
void writeSparse(const QString& path, const QByteArray& start, qint64 size)
{
    writeBytes(path, start);
    QFile::resize(path, size);
}

} // namespace

/// Zips, folders of pets, and what is past a limit.
class ParcelTest : public QObject {
    Q_OBJECT

private slots:
    void everyPetInAZipArrives_data()
    {
        QTest::addColumn<QByteArray>("zip");
        QTest::addColumn<QStringList>("names");
        const auto row = [](const char* name, const QList<ZipEntry>& entries, const QStringList& names = {"Dot"}) {
            QTest::newRow(name) << zipOf(entries) << names;
        };
        const QByteArray fork("\0\5\26\7", 4);
        row("flat", entriesOf(plainPet()));
        row("wrapped", entriesOf(plainPet(), "두부 (1)/Mes créatures/"));
        row("macos", entriesOf(plainPet(), "dot/")
                         << ZipEntry{"__MACOSX/dot/._pet.json", fork} << ZipEntry{"dot/.DS_Store", fork});
        row("backslashes", entriesOf(plainPet(), "pets\\dot\\"));
        row("dot slash", entriesOf(plainPet(), "./"));
        row("two", entriesOf(named("A"), "pets/a/") + entriesOf(named("B"), "pets/b/"), {"A", "B"});
        row("a bad one between",
            entriesOf(named("A"), "a/") << ZipEntry{"b/pet.json", "{"} << entriesOf(named("C"), "c/"),
            {"A", "json-syntax", "C"});
        row("named by the zip", entriesOf({{"pet.json", "{}"}, {"spritesheet.png", sheetPng()}}), {"Download"});
        row("bare sheets", {{"art/Bo.png", sheetPng()}, {"art/Cy.png", sheetPng()}, {"cover.png", "no sheet"}},
            {"Bo", "Cy"});
        row("2000 entries", entriesOf(plainPet()) + emptyFiles(1998));
        row("a link inside",
            {{"pet.json", manifestWith()}, {"art/a.png", sheetPng()}, {"spritesheet.png", "art/a.png", true}});
        QTest::newRow("stored") << zipOf(entriesOf(plainPet()), "zip:compression=store") << QStringList{"Dot"};
        QTest::newRow("zip64") << zipOf(entriesOf(plainPet()), "zip:zip64") << QStringList{"Dot"};
    }

    void everyPetInAZipArrives()
    {
        QFETCH(QByteArray, zip);
        QFETCH(QStringList, names);
        const Household house;
        const QString path = house.scratch.path("Download.ZIP");
        writeBytes(path, zip);
        const Reply reply = house.run("import", {path});
        QCOMPARE(namesIn(reply), names);
        QCOMPARE(reply.code, names.contains("json-syntax") ? Reply::Refused : Reply::Success);
        QCOMPARE(house.run("check", {path}).value["findings"].toArray().size(), names.count("json-syntax"));
        QCOMPARE(house.home->shelf().all().size() - house.home->shelf().builtins().size(),
                 names.size() - names.count("json-syntax"));
        QCOMPARE(filesBelow(house.scratch.folders().staging()), QStringList());
    }

    void aPetThatIsTooDeepIsToldSo()
    {
        const Household house;
        const auto path = [&house](const QString& name) { return house.scratch.path(name); };
        writePet(path("near/1/2/3/dot"));
        QCOMPARE(namesIn(house.run("import", {path("near")})), QStringList{"Dot"});

        writePet(path("far/1/2/3/4/dot"));
        writeBytes(path("far.zip"), zipOf(entriesOf(plainPet(), "1/2/3/4/dot/")));
        writeBytes(path("sheet.zip"), zipOf({{"1/2/3/4/dot/Bo.png", sheetPng()}}));
        for (const char* name : {"far", "far.zip", "sheet.zip"}) {
            QCOMPARE(namesIn(house.run("import", {path(name)})), QStringList{"pet-too-deep"});
            const QString message = house.run("check", {path(name)}).value["findings"][0]["message"].toString();
            QVERIFY2(message.contains("\"1/2/3/4/dot\" is more than 4 folders deep"), qPrintable(message));
        }

        QDir().mkpath(path("none/1/2/3/4/5"));
        QCOMPARE(namesIn(house.run("import", {path("none")})), QStringList{"file-missing"});
        for (int folder = 0; folder < 4096; ++folder)
            QDir().mkpath(path("none/" + QString::number(folder)));
        QVERIFY(house.run("check", {path("none")}).value["findings"][0]["message"].toString().contains("4096 folders"));
    }

    void aZipNeedsNeitherItsEndingNorAUnicodeLocale()
    {
        const Scratch scratch;
        writeBytes(scratch.path("download"), zipOf(entriesOf(plainPet(), "두부/")));
        qputenv("LC_ALL", "C");
        QCOMPARE(runPetyard({"import", scratch.path("download")}).code, 0);
    }

    void whatIsPastALimitIsRefusedInLittleMemoryAndLeavesNothing_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<qint64>("size");
        QTest::addColumn<QString>("words");
        const auto zip = [](const char* name, const QByteArray& bytes, const char* words, qint64 size = 0) {
            QTest::newRow(name) << "pet.zip" << bytes << size << words;
        };
        const auto with = [](const ZipEntry& entry) { return zipOf(entriesOf(plainPet()) << entry); };
        const auto many = [](int count) { return zipOf(emptyFiles(count), "zip:compression=store"); };
        const QByteArray good = zipOf(entriesOf(plainPet()));
        const QByteArray zeros = zipOf({{"a.png", QByteArray(mebibyte, 0)}, {"b.png", QByteArray(mebibyte, 0)}});
        zip("up and out", with({"../../../../escaped", "x"}), "zip-outside.*escaped");
        zip("out by backslashes", with({"a\\..\\..\\escaped", "x"}), "zip-outside");
        zip("absolute", with({"/escaped", "x"}), "zip-outside");
        zip("a drive", with({"C:/escaped", "x"}), "zip-outside");
        zip("a link up", with({"art/up", "../../..", true}), "zip-outside.*art/up");
        zip("an absolute link", with({"face.png", "/escaped", true}), "zip-outside");
        zip("16,385 entries", many(16'385), "zip-too-big.*16384 entries");
        zip("100,000 entries", many(100'000), "zip-too-big.*16384 entries");
        zip("258 MiB unpacked", claiming(zeros, 129 * mebibyte), "zip-too-big.*256 MiB");
        zip("larger than it claims", claiming(zeros, 10), "zip-damaged");
        zip("513 MiB packed", good, "zip-too-big.*512 MiB", 513 * mebibyte);
        zip("cut short", good.first(good.size() / 2), "zip-damaged");
        zip("a flipped bit", QByteArray(good).replace(400, 1, "\x55"), "zip-damaged");
        zip("a web page", "<html>", "zip-damaged");
        zip("one name twice", with({"pet.json", "{}"}), "zip-damaged.*two entries");
        zip("500 levels", with({QByteArray("a/").repeated(500) + "b", "x"}), "zip-damaged.*too long");
        zip("a password", zipOf(entriesOf(plainPet()), "zip:encryption=traditional"), "zip-encrypted");
        zip("no pet", zipOf({{"notes.txt", "hi"}}), "zip-no-pet");
        QTest::newRow("a 1 GiB manifest") << "pet.json" << manifestWith() << 1024 * mebibyte << "file-too-big.*64 KiB";
        QTest::newRow("30,000 levels") << "pet.json"
                                       << "{\"a\":" + QByteArray(30'000, '[') << qint64{0} << "json-too-deep";
        QTest::newRow("a 1 GiB sheet") << "sheet.png" << sheetPng() << 1024 * mebibyte << "file-too-big.*32 MiB";
        QTest::newRow("60,000 px a side")
            << "sheet.png" << sheetPng().replace(16, 8, QByteArray::fromHex("0000ea600000ea60")) << qint64{0}
            << "image-too-big";
    }

    void whatIsPastALimitIsRefusedInLittleMemoryAndLeavesNothing()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        QFETCH(qint64, size);
        QFETCH(QString, words);
        const Scratch scratch;
        writeSparse(scratch.path(file), bytes, size > 0 ? size : bytes.size());
        QCOMPARE(runPetyard({"pets"}).code, 0);
        const QStringList before = filesBelow(scratch.path(""));
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        const QString cap = "--as=unlimited";
#else
        const QString cap = QString("--as=%1").arg(512 * mebibyte);
#endif
        qputenv("TMPDIR", QFile::encodeName(scratch.path("")));
        const Outcome imported = runProgram("prlimit", {cap, PETYARD_PROGRAM, "import", "--json", scratch.path(file)});
        const Outcome checked = runProgram("prlimit", {cap, PETYARD_PROGRAM, "check", "--json", scratch.path(file)});
        qunsetenv("TMPDIR");
        QCOMPARE(imported.code, 1);
        const QJsonValue finding = imported.json()[0]["findings"][0];
        const QString said = finding["code"].toString() + ' ' + finding["message"].toString();
        QVERIFY2(said.contains(QRegularExpression(words)), qPrintable(said));
        QCOMPARE(checked.json()["findings"][0], finding);
        QCOMPARE(filesBelow(scratch.path("")), before);
    }

    void aFolderOfPetsImportsEachAndTellsHowFarItIs()
    {
        const Household house;
        writePet(house.scratch.path("all/a"), named("A"));
        writePet(house.scratch.path("all/b"), {{"pet.json", manifestWith()}});
        writePet(house.scratch.path("all/more/c"), named("C"));
        writePet(house.scratch.path("all/more/c/drafts"), named("Draft"));
        writePet(house.scratch.path("bare"), {{"spritesheet.png", sheetPng()}});
        QStringList steps;
        Imports& imports = house.home->imports();
        connect(&imports, &Imports::progressed,
                [&] { steps << QString("%1/%2").arg(imports.progress().done).arg(imports.progress().total); });
        const Reply reply = house.run("import", {house.scratch.path("all"), house.scratch.path("bare")});
        QCOMPARE(namesIn(reply), (QStringList{"A", "file-missing", "C", "bare"}));
        QCOMPARE(reply.value[1]["path"], house.scratch.path("all/b"));
        steps.removeDuplicates();
        QCOMPARE(steps, (QStringList{"0/0", "0/4", "1/4", "2/4", "3/4", "4/4"}));
        QCOMPARE(checkPet(house.scratch.path("all")).value(0).file, "b/spritesheet.png");
    }

    void cancellingKeepsWhatHasArrivedAndLeavesNothingElse()
    {
        const Scratch scratch;
        writeBytes(scratch.path("two.zip"), zipOf(entriesOf(named("A"), "a/") + entriesOf(named("B"), "b/")));
        bool cancelled = false;
        const QList<Imported> results = importAll(
            sourcesOf({scratch.path("two.zip"), writePet(scratch.path("c"))}), scratch.folders(),
            [&cancelled](ImportProgress progress) { cancelled = progress.arrived > 0; },
            [&cancelled] { return cancelled; },
            [&scratch](const Source& source, const auto&) {
                return Parcel::open(source, scratch.folders().staging());
            });
        QCOMPARE(results.size(), 3);
        QCOMPARE(wordOf(results[1].findings.at(0).code) + wordOf(results[2].findings.at(0).code), "cancelledcancelled");
        const QString kept = "pets/" + results[0].id;
        QCOMPARE(filesBelow(scratch.folders().data), (QStringList{kept + "/pet.json", kept + "/spritesheet.png"}));
    }

    void onlyCodexPetsThatAreNotOnTheShelfAreNew()
    {
        const Household house;
        QCOMPARE(newCodexPets(house.scratch.folders()), QStringList());
        const QString a = writePet(house.scratch.path(".codex/pets/a"), named("A"));
        const QString b = writePet(house.scratch.path(".codex/pets/b"), {{"pet.json", "{"}});
        QCOMPARE(newCodexPets(house.scratch.folders()), (QStringList{a, b}));
        house.import(a);
        QCOMPARE(newCodexPets(house.scratch.folders()), QStringList{b});
        qputenv("CODEX_HOME", QFile::encodeName(house.scratch.path("elsewhere")));
        QCOMPARE(newCodexPets(house.scratch.folders()), QStringList());
    }

    void removingAPetParksItsFriendsWhole()
    {
        Household house;
        const QString pet = house.import(writePet(house.scratch.path("dot")));
        const QString pal = house.invite(pet);
        house.run("set", {pal, "callMe=Ro"});
        QVERIFY(house.run("remove", {"clover"}).error.contains("built in"));
        QCOMPARE(house.run("remove", {".."}).code, Reply::Refused);
        QCOMPARE(house.run("remove", {"dot"}).value["parked"], QJsonArray{pal});
        QCOMPARE(filesBelow(house.scratch.folders().importedPets()) + filesBelow(house.scratch.folders().staging()),
                 QStringList());
        house.reopen();
        QCOMPARE(house.run("friends").value[0]["parked"], true);
        const QJsonValue back = house.run("set", {pal, "pet=clover"}).value;
        QVERIFY(back["parked"] == false && back["callMe"] == "Ro");

        const QString broken = house.import(house.scratch.path("dot"));
        writeBytes(house.scratch.folders().importedPets() + '/' + broken + "/pet.json", "{");
        QCOMPARE(house.run("remove", {broken}).code, Reply::Success);
    }
};

QTEST_GUILESS_MAIN(ParcelTest)
#include "ParcelTest.moc"

#include "petfile/Check.h"
#include "petfile/Import.h"
#include "petfile/LookReader.h"
#include "petfile/Shelf.h"
#include "support/Pets.h"
#include "support/Scratch.h"

#include <QDataStream>
#include <QJsonDocument>

using namespace petyard;
using namespace petyard::testing;

namespace {

/// Silence, of 8,000 bytes a second.
QByteArray waveOf(int ms)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << 36 + 8 * ms;
    out.writeRawData("WAVEfmt ", 8);
    out << 16 << qint16{1} << qint16{1} << 8000 << 8000 << qint16{1} << qint16{8};
    out.writeRawData("data", 4);
    out << 8 * ms;
    return bytes + QByteArray(qsizetype{8} * ms, '\x80');
}

PetFiles petWithKey(const QByteArray& key)
{
    PetFiles files = actionsPet();
    files["pet.json"] = R"({"id": "Dot", "seasonalSpritesheets": {"winter": "winter.png"}, "petyard": )" + key + '}';
    files.insert({{"winter.png", sheetPng(Tint::Winter)},
                  {"pyjamas.png", sheetPng(Tint::Summer)},
                  {"art/cold.png", files["actions.png"]},
                  {"narrow.png", asPng(sheetImage({2}).copy(0, 0, 384, 208))},
                  {"cut.png", files["actions.png"].chopped(500)},
                  {"bow.wav", waveOf(10'000)},
                  {"long.wav", waveOf(10'001)},
                  {"heavy.wav", waveOf(300'000)}});
    return files;
}

const QByteArray wholeKey = R"({"version": 1, "pixelArt": true, "mood": 3, "temper": "Sleepy",
    "outfits": {"Pyjamas": "Pyjamas.PNG"},
    "actions": {"sheetPath": "actions.png", "wardrobe": {"./Winter.png": "art\\cold.png"}, "clips": {
        "sleep": {"frames": [0, 1], "ms": ["16", 60000.0], "anchor": [["1", 2], [3, 4]]},
        "bow": {"frames": [24, 25], "anchor": [40, 120], "hand": [5, 6], "loop": false, "faces": "left",
                "sound": "bow.wav"}}}})";
const QStringList wholeFiles{"actions.png", "art/cold.png",    "bow.wav",   "pet.json",
                             "pyjamas.png", "spritesheet.png", "winter.png"};

/// The clips that the baseline can play beyond its own, then the outfits.
QString extrasOf(const Wardrobe& wardrobe)
{
    QStringList names = readLook(attireOf(wardrobe, VisualStyle::Illustrated, Season::Spring))->look.names();
    names.removeIf(isBaselineClip);
    return (names + wardrobe.outfits.keys()).join(' ');
}

} // namespace

class PetyardKeyTest : public QObject {
    Q_OBJECT

private slots:
    void theGeneratedPetIsSound()
    {
        const Household house;
        const QString source = writePet(house.scratch.path("dot"), actionsPet());
        QCOMPARE(toJson(checkPet(source)), QJsonArray());
        QCOMPARE(extrasOf(house.home->shelf().pet(house.import(source))->wardrobe), "bow carried sit sleep");
    }

    void everyEntryIsReadAndTravels()
    {
        Household house;
        const QString source = writePet(house.scratch.path("dot"), petWithKey(wholeKey));
        QCOMPARE(toJson(checkPet(source)), QJsonArray());
        const QString zip = house.scratch.path("dot.zip");
        QCOMPARE(house.run("export", {source, zip}).code, Reply::Success);
        const QString id = house.import(zip);
        const QString backup = house.scratch.path("backup.zip");
        QCOMPARE(house.run("backup", {backup}).code, Reply::Success);
        QCOMPARE(house.run("remove", {id}).code, Reply::Success);
        QCOMPARE(house.run("restore", {backup}).code, Reply::Success);

        const Pet pet = *house.home->shelf().pet(id);
        QCOMPARE(filesBelow(pet.folder), wholeFiles);
        QVERIFY(pet.temper == Temper::Sleepy);
        const auto path = [&pet](const char* name) { return pet.folder + '/' + name; };
        const ClipPlan sleep{"sleep", {{0, 16, QPointF(1, 2)}, {1, 60'000, QPointF(3, 4)}}};
        const ClipPlan bow{"bow",
                           {{24, 150, QPointF(40, 120), QPointF(5, 6)}, {25, 150, QPointF(40, 120), QPointF(5, 6)}},
                           false,
                           Facing::Left,
                           {path("bow.wav")}};
        const Actions actions{{192, 208}, 1, {sleep, bow}};
        QCOMPARE(attireOf(pet.wardrobe, VisualStyle::Illustrated, Season::Winter),
                 (Attire{path("winter.png"), {}, path("art/cold.png"), actions, true}));
        QCOMPARE(attireOf(pet.wardrobe, VisualStyle::Illustrated, Season::Winter, "Pyjamas"),
                 (Attire{path("pyjamas.png"), {}, {}, actions, true}));
        const QJsonValue key = QJsonDocument::fromJson(readBytes(path("pet.json")))["petyard"];
        QCOMPARE(key["actions"]["wardrobe"].toObject(), (QJsonObject{{"winter.png", "art/cold.png"}}));
        QCOMPARE(key["mood"], 3);

        for (const QString edition : {"portable", "v1"}) {
            const QString folder = house.scratch.path(edition);
            QCOMPARE(house.run("export", {id, folder}, {{edition, true}}).code, Reply::Success);
            QCOMPARE(filesBelow(folder), (QStringList{"pet.json", "spritesheet.webp"}));
            QVERIFY(!readBytes(folder + "/pet.json").contains("petyard"));
        }
    }

    void aFaultDropsOnlyItsEntry_data()
    {
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("kept");
        const auto row = [](const QByteArray& key, const char* code, const char* kept) {
            QTest::newRow(key.right(100).constData()) << key << code << kept;
        };
        const auto actions = [](const QByteArray& more) {
            return R"({"outfits": {"Pyjamas": "pyjamas.png"}, "actions": {"clips": {"sit": {"frames": [16]}}, )" +
                   more + "}}";
        };
        const auto clips = [](const QByteArray& more) {
            return R"({"actions": {"sheetPath": "actions.png", "clips": {"sit": {"frames": [16]}, )" + more + "}}}";
        };
        row("[]", "key-shape", "");
        row(QByteArray(wholeKey).replace("\"version\": 1", "\"version\": 2"), "petyard-newer", "");
        row(R"({"pixelArt": "yes", "outfits": {"A": "pyjamas.png"}})", "key-shape", "A");
        for (const QByteArray temper : {R"("grumpy")", R"("")", "3"})
            row(R"({"outfits": {"A": "pyjamas.png"}, "temper": )" + temper + '}', "key-shape", "A");
        for (const QByteArray name : {"Winter", "auto", "a", "", "two\\nlines"})
            row(R"({"outfits": {"A": "pyjamas.png", ")" + name + R"(": "winter.png"}})", "key-shape", "A");
        row(R"({"outfits": {"A": "pyjamas.png", "B": "../x.png"}})", "path-outside", "A");
        row(R"({"outfits": {"A": "pyjamas.png", "B": "actions.png"}})", "sheet-grid", "A");
        row(actions(R"("cell": [192, 208])"), "key-shape", "Pyjamas");
        row(actions(R"("sheetPath": "gone.png")"), "file-missing", "Pyjamas");
        row(actions(R"("sheetPath": "cut.png")"), "image-damaged", "Pyjamas");
        row(actions(R"("sheetPath": "actions.png", "cell": [1025, 8])"), "key-shape", "Pyjamas");
        const QByteArray wardrobe = R"("sheetPath": "actions.png", "wardrobe": )";
        row(actions(wardrobe + R"({"cut.png": "art/cold.png"})"), "key-shape", "sit Pyjamas");
        row(actions(wardrobe + R"({"winter.png": "narrow.png"})"), "wardrobe-misaligned", "sit Pyjamas");
        for (const QByteArray bow : {"3", R"({"frames": []})", R"({"frames": [-1]})", R"({"frames": [0.5]})"})
            row(clips("\"bow\": " + bow), "key-shape", "sit");
        for (const QByteArray more : {R"("ms": 15)", R"("ms": 60001)", R"("ms": [20, 20])", R"("anchor": [193, 0])",
                                      R"("hand": [1])", R"("loop": 0)", R"("faces": "up")"})
            row(clips(R"("bow": {"frames": [0], )" + more + '}'), "key-shape", "sit");
        row(clips(R"("bow": {"frames": [0, 7]})"), "frame-blank", "sit bow");
        row(clips(R"("bow": {"frames": [32, 2147483647]})"), "frame-outside", "sit");
        row(clips(R"("bow": {"frames": [0], "sound": "long.wav"})"), "sound-too-long", "sit bow");
        row(clips(R"("bow": {"frames": [0], "sound": "heavy.wav"})"), "file-too-big", "sit bow");
        row(clips(R"("bow": {"frames": [0], "sound": "cut.png"})"), "sound-format", "sit bow");
        row(clips(R"("bow": {"frames": [)" + QByteArray("0,").repeated(1998) + R"(0]}, "over": {"frames": [0]})"),
            "key-shape", "sit bow");
    }

    void aFaultDropsOnlyItsEntry()
    {
        QFETCH(QByteArray, key);
        QFETCH(QString, code);
        QFETCH(QString, kept);
        const Scratch scratch;
        const Imported imported = importPet(writePet(scratch.path("dot"), petWithKey(key)), scratch.folders());
        QCOMPARE(imported.findings.size(), 1);
        QCOMPARE(wordOf(imported.findings.first().code), code);
        QVERIFY(!imported.findings.first().isError);
        QCOMPARE(extrasOf(Shelf(scratch.folders()).pet(imported.id)->wardrobe), kept);
    }

    void clipsPastTheTwoHundredthAreDropped()
    {
        QJsonObject clips;
        for (int number = 0; number < 202; ++number)
            clips[QString::number(number)] = QJsonObject{{"frames", QJsonArray{0}}};
        const Scratch scratch;
        const QJsonObject actions{{"sheetPath", "actions.png"}, {"clips", clips}};
        const PetFolder read = readPet(writePet(scratch.path("dot"), actionsPet({{"actions", actions}})));
        QCOMPARE(read.findings.size(), 1);
        QCOMPARE(read.pet.value().wardrobe.actions.clips.size(), 200);
    }

    void anActionSheetIsOnTheBaselinesScale()
    {
        PetFiles files =
            petWithKey(R"({"actions": {"sheetPath": "spritesheet.png", "clips": {"a": {"frames": [9]}}}})");
        files["spritesheet.png"] = asPng(sheetImage().scaledToWidth(768));
        const Scratch scratch;
        const QString source = writePet(scratch.path("dot"), files);
        QCOMPARE(toJson(checkPet(source)), QJsonArray());
        const Actions actions = readPet(source).pet.value().wardrobe.actions;
        QCOMPARE(actions.cell, QSize(96, 104));
        QCOMPARE(actions.pointsPerPixel, 2);
    }

    void aDamagedSheetIsLeftOutOfItsPet()
    {
        const Scratch scratch;
        const QString id = importPet(writePet(scratch.path("dot"), petWithKey(wholeKey)), scratch.folders()).id;
        Shelf shelf(scratch.folders());
        const QString folder = shelf.pet(id)->folder;
        shelf.noteDamage(folder + "/pyjamas.png", {"broken"});
        QCOMPARE(extrasOf(shelf.pet(id)->wardrobe), "sleep bow");
        shelf.noteDamage(folder + "/actions.png", {"broken"});
        QCOMPARE(shelf.pet(id)->wardrobe.actionSheets.values(), QStringList{folder + "/art/cold.png"});
    }
};

QTEST_GUILESS_MAIN(PetyardKeyTest)
#include "PetyardKeyTest.moc"

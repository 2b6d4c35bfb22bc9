#include "petfile/Check.h"
#include "sprites/Images.h"
#include "support/Pets.h"
#include "support/Program.h"
#include "support/Scratch.h"

#include <webp/demux.h>

using namespace petyard;
using namespace petyard::testing;

namespace {

const QJsonObject credit{
    {"name", "Dots"}, {"creator", "Ana"}, {"license", "CC-BY-4.0"}, {"url", "https://example.org/dot"}};

/// A wardrobe pet as someone on Windows might leave it.
PetFiles untidyPet()
{
    PetFiles files = wardrobePet();
    QJsonObject manifest = QJsonDocument::fromJson(files["pet.json"]).object();
    manifest.insert("source", credit);
    manifest.insert("mood", QJsonArray{"sunny"});
    manifest.insert("portraitPath", ".\\Art\\Face.png");
    manifest.insert("seasonalSpritesheets",
                    QJsonObject{{"winter", "winter.png"}, {"summer", "summer.png"}, {"autumn", "gone.png"}});
    files["pet.json"] = "\xef\xbb\xbf" + QJsonDocument(manifest).toJson();
    files["art/face.png"] = files.take("face.png");
    files["LICENSE"] = "CC BY";
    return files;
}

QJsonObject manifestIn(const QString& folder)
{
    return QJsonDocument::fromJson(readBytes(folder + "/pet.json")).object();
}

/// Each frame's cell, as "row,column", with its milliseconds.
QList<std::pair<QString, int>> framesOf(const QByteArray& animation)
{
    const WebPData data{reinterpret_cast<const uint8_t*>(animation.constData()), static_cast<size_t>(animation.size())};
    WebPAnimDecoder* decoder = WebPAnimDecoderNew(&data, nullptr);
    QList<std::pair<QString, int>> frames;
    uint8_t* pixels = nullptr;
    for (int end = 0, start = 0; decoder != nullptr && WebPAnimDecoderGetNext(decoder, &pixels, &end) != 0;
         start = end) {
        const Cell cell =
            cellOf(QImage(pixels, 192, 208, QImage::Format_RGBA8888).pixel(96, 100)).value_or(Cell{-1, -1});
        frames.append({QString("%1,%2").arg(cell.row).arg(cell.column), end - start});
    }
    WebPAnimDecoderDelete(decoder);
    return frames;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void aFullExportKeepsEverythingAndReadsAnywhere()
    {
        const Household house;
        const PetFiles files = untidyPet();
        const QString pet = house.import(writePet(house.scratch.path("dot"), files));
        const QString out = house.scratch.path("out");
        QCOMPARE(house.run("export", {pet, out}).value["path"], out);
        QCOMPARE(filesBelow(out), files.keys());
        QCOMPARE(readBytes(out + "/winter.png"), files["winter.png"]);
        QVERIFY(readBytes(out + "/pet.json").startsWith('{'));
        const QJsonObject manifest = manifestIn(out);
        QCOMPARE(manifest["source"], credit);
        QCOMPARE(manifest["mood"], QJsonArray{"sunny"});
        QCOMPARE(manifest["portraitPath"], "art/face.png");
        QCOMPARE(toJson(checkPet(out)), QJsonArray());

        const QString zip = house.scratch.path("두부.zip");
        QCOMPARE(house.run("export", {pet, zip}).code, Reply::Success);
        const QString again = house.home->shelf().pet(house.import(zip))->folder;
        QCOMPARE(filesBelow(again), files.keys());
        QCOMPARE(manifestIn(again), manifest);
    }

    void portableAndV1HaveOneStandardSheetAndTheCredit_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<double>("scale");
        QTest::addColumn<int>("version");
        QTest::newRow("portable") << "portable" << 1.0 << 2;
        QTest::newRow("v1") << "v1" << 1.0 << 1;
        QTest::newRow("portable from half size") << "portable" << 0.5 << 2;
        QTest::newRow("v1 from double size") << "v1" << 2.0 << 1;
    }

    void portableAndV1HaveOneStandardSheetAndTheCredit()
    {
        QFETCH(QString, option);
        QFETCH(double, scale);
        QFETCH(int, version);
        const Household house;
        PetFiles files = untidyPet();
        files["spritesheet.png"] = asPng(sheetImage().scaled(QSize(1536, 2288) * scale));
        const QString out = house.scratch.path("out");
        QCOMPARE(house.run("export", {writePet(house.scratch.path("dot"), files), out}, {{option, true}}).error, "");
        QCOMPARE(filesBelow(out), (QStringList{"LICENSE", "pet.json", "spritesheet.webp"}));
        QCOMPARE(manifestIn(out), (QJsonObject{{"id", "dot"},
                                               {"displayName", "Dot"},
                                               {"description", ""},
                                               {"source", credit},
                                               {"spritesheetPath", "spritesheet.webp"},
                                               {"spriteVersionNumber", version}}));
        QVERIFY(readBytes(out + "/spritesheet.webp").startsWith("RIFF"));
        const QImage sheet = toImage(decodeSheet(out + "/spritesheet.webp")->bitmap);
        QCOMPARE(sheet.size(), QSize(1536, version == 1 ? 1872 : 2288));
        QCOMPARE(sheet.pixel(5 * 192 + 96, 8 * 208 + 100), colourOf({8, 5}));
        QCOMPARE(toJson(checkPet(out)), QJsonArray());
    }

    void theAnimationPlaysEachDrawnStateOnTime()
    {
        const Household house;
        const PetFiles files{{"Dot.png", asPng(sheetImage({2, 0, 0, 4, 0, 0, 0, 0, 0, 2, 0}))}};
        const QString pet = house.import(writePet(house.scratch.path("dot"), files) + "/Dot.png");
        QCOMPARE(house.run("export", {pet, house.scratch.path("dot.webp")}).error, "");
        const QList<std::pair<QString, int>> idle{{"0,0", 280}, {"0,1", 110}};
        const QList<std::pair<QString, int>> wave{{"3,0", 140}, {"3,1", 140}, {"3,2", 140}, {"3,3", 280}};
        const QList<std::pair<QString, int>> gazes{{"9,0", 110}, {"9,1", 110}};
        QVERIFY(framesOf(readBytes(house.scratch.path("dot.webp"))) == idle + idle + wave + wave + gazes);
    }

    void nothingIsWrittenOverUnasked()
    {
        const Household house;
        const QString source =
            writePet(house.scratch.path("dot"), {{"pet.json", "{}"}, {"spritesheet.webp", asWebp(sheetImage())}});
        const QString zip = house.scratch.path("old.zip");
        writeBytes(zip, "precious");
        const QStringList before = filesBelow(house.scratch.path(""));
        QVERIFY(house.run("export", {"clover", zip}).error.contains("--replace"));
        QVERIFY(house.run("export", {"clover", source}, {{"replace", true}}).error.contains("empty folder"));
        QVERIFY(house.run("export", {source, source + "/spritesheet.webp"}, {{"replace", true}})
                    .error.contains("own files"));
        QVERIFY(house.run("export", {"clover", house.scratch.path("a.gif")}).error.contains(".webp"));
        QVERIFY(house.run("export", {"clover", zip + "/below"}).error.contains("cannot be written"));
        QVERIFY(house.run("new", {source}).error.contains("empty folder"));
        QCOMPARE(filesBelow(house.scratch.path("")), before);
        QCOMPARE(readBytes(zip), "precious");
        QCOMPARE(house.run("export", {"clover", zip}, {{"replace", true}}).code, Reply::Success);
        QCOMPARE(toJson(checkPet(zip)), QJsonArray());
    }

    void aStarterIsAGoodPetFromTheFirstMoment()
    {
        const Scratch scratch;
        const auto petyard = [&scratch](const QStringList& arguments) {
            return runProgram(PETYARD_PROGRAM, arguments, scratch.path(""));
        };
        QCOMPARE(petyard({"new", "Crème \"Brûlée\"/"}).code, 0);
        const QString folder = scratch.path("Crème \"Brûlée\"");
        QCOMPARE(filesBelow(folder), (QStringList{"guide.png", "pet.json", "spritesheet.png"}));
        QCOMPARE(toJson(checkPet(folder)), QJsonArray());
        QCOMPARE(petyard({"export", "./Crème \"Brûlée\"", "shared.zip", "--portable"}).err, "");
        QCOMPARE(petyard({"import", "shared.zip", "--json"}).json()[0]["name"], "Crème \"Brûlée\"");

        QCOMPARE(petyard({"new", "Bean", "--actions"}).code, 0);
        QCOMPARE(filesBelow(scratch.path("Bean")),
                 (QStringList{"actions-guide.png", "actions.png", "guide.png", "pet.json", "spritesheet.png"}));
        QCOMPARE(toJson(checkPet(scratch.path("Bean"))), QJsonArray());
        QCOMPARE(petyard({"import", "Bean"}).code, 0);
        const QJsonArray drawn = petyard({"pets", "--json"}).json()[10]["clips"].toArray();
        for (const char* clip : {"sit", "perch", "sleep", "carried", "climb", "hang", "hold", "eat"})
            QVERIFY2(drawn.contains(clip), clip);
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "ExportTest.moc"

#include "petfile/Check.h"
#include "petfile/SheetFile.h"
#include "sprites/Images.h"
#include "support/Pets.h"
#include "support/Scratch.h"

#include <QStringEncoder>

using namespace petyard;
using namespace petyard::testing;

namespace {

PetFiles withSheet(const QByteArray& sheet, const QString& name = "spritesheet.png")
{
    return {{"pet.json", manifestWith({{"spritesheetPath", name}})}, {name, sheet}};
}

PetFiles withText(const QByteArray& manifest)
{
    return {{"pet.json", manifest}, {"spritesheet.png", sheetPng()}};
}

PetFiles withWinter(const QString& path, const PetFiles& more = {})
{
    PetFiles files = plainPet({{"seasonalSpritesheets", QJsonObject{{"winter", path}}}});
    files.insert(more);
    return files;
}

PetFiles withPortrait(QImage image, qsizetype padding = 0)
{
    image.fill(0);
    PetFiles files = plainPet({{"portraitPath", "face.png"}});
    files["face.png"] = asPng(image) + QByteArray(padding, 0);
    return files;
}

QByteArray nested(int levels)
{
    return R"({"id": "Dot", "x":)" + QByteArray(levels - 1, '[') + QByteArray(levels - 1, ']') + '}';
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void goodPetsArriveAsDot_data()
    {
        QTest::addColumn<PetFiles>("files");
        QTest::addColumn<QString>("entry");
        const auto row = [](const char* name, const PetFiles& files, const QString& entry = {}) {
            QTest::newRow(name) << files << entry;
        };
        const QImage image = sheetImage();
        row("v2", plainPet());
        row("v1", withSheet(asPng(sheetImage(v2Frames.first(9)))));
        row("webp", withSheet(asWebp(image), "sheet.webp"));
        row("lossy webp", withSheet(asWebp(image, false), "sheet.webp"));
        row("png named webp", withSheet(sheetPng(), "sheet.webp"));
        row("palette", withSheet(asPng(image.convertToFormat(QImage::Format_Indexed8, {0, colourOf({5, 3})}))));
        row("16 bit", withSheet(asPng(image.convertToFormat(QImage::Format_RGBA64))));
        row("interlaced", withSheet(asInterlacedPng(image)));
        row("half size", withSheet(asPng(image.scaled(image.size() / 2))));
        row("double size", withSheet(asPng(image.scaled(image.size() * 2))));
        row("bom, crlf", withText("\xef\xbb\xbf" + manifestWith().replace("\n", "\r\n")));
        row("utf-16", withText(QStringEncoder(QStringConverter::Utf16LE,
                                              QStringConverter::Flag::WriteBom)(QString::fromUtf8(manifestWith()))));
        row("odd keys", withText(R"({"name": "Dot", "source": [1], "kind": 7, "moods": [1, {"x": null}]})"));
        row("64 levels", withText(nested(64)));
        row("named by its folder", withText("{}"));
        row("backslash",
            {{"pet.json", manifestWith({{"spritesheetPath", ".\\art\\a.png"}})}, {"art/a.png", sheetPng()}});
        row("letter case", {{"Pet.JSON", manifestWith()}, {"Spritesheet.PNG", sheetPng()}});
        row("manifest path", plainPet(), "pet.json");
        row("sheet path", plainPet(), "spritesheet.png");
        row("bare sheet", {{"Dot.png", sheetPng()}}, "Dot.png");
    }

    void goodPetsArriveAsDot()
    {
        QFETCH(PetFiles, files);
        QFETCH(QString, entry);
        const Scratch scratch;
        const QString source = writePet(scratch.path("Mes créatures (1)/Dot"), files);
        const Imported imported = importPet(source + '/' + entry, scratch.folders());
        QCOMPARE(toJson(imported.findings), QJsonArray());
        QVERIFY(QDir(source).removeRecursively());

        const Result<Pet> pet = Shelf(scratch.folders()).pet(imported.id);
        QVERIFY(pet);
        QCOMPARE(pet->name, "Dot");
        const Checked<DecodedSheet> sheet = decodeSheet(pet->wardrobe.illustrated.sheet);
        QVERIFY(sheet);
        const QColor shown = toImage(sheet->bitmap).pixelColor(sheet->cellRect({5, 3}).center());
        QVERIFY(std::abs(shown.red() - 125) <= 4 && std::abs(shown.green() - 109) <= 4);
        QVERIFY(std::abs(sheet->figure.feet({}).y() - 174) <= 2);
        QCOMPARE(sheet->figure.animation(State::Waving).frames().size(), 4);
    }

    void faultsAreNamed_data()
    {
        QTest::addColumn<PetFiles>("files");
        QTest::addColumn<bool>("arrives");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("words");
        const auto error = [](const char* name, const PetFiles& files, const char* code, const char* words) {
            QTest::newRow(name) << files << false << code << words;
        };
        const auto warning = [](const char* name, const PetFiles& files, const char* code, const char* words) {
            QTest::newRow(name) << files << true << code << words;
        };
        const QImage image = sheetImage();
        const QByteArray half = sheetPng().first(sheetPng().size() / 2);
        const QByteArray webp = asWebp(image);
        error("no manifest", {{"readme.txt", "hi"}}, "file-missing", "pet.json");
        error("no sheet", {{"pet.json", manifestWith()}}, "file-missing", "spritesheet.png");
        error("lfs", withSheet("version https://git-lfs.github.com/spec/v1\n"), "image-lfs-pointer",
              "spritesheet.png.*LFS");
        error("cut png", withSheet(half), "image-damaged", "spritesheet.png.*ends too early");
        error("cut webp", withSheet(webp.first(webp.size() / 2), "a.webp"), "image-damaged", "a.webp.*cut short");
        error("gif", withSheet("GIF89a"), "image-format", "not a PNG or WebP");
        error("other grid", withSheet(asPng(image.copy(0, 0, 1536, 2200))), "sheet-grid", "1536×2200");
        error("huge", withSheet(sheetPng().replace(16, 4, QByteArray::fromHex("00100000"))), "image-too-big",
              "3072×4576");
        error("blank", withSheet(asPng(sheetImage(QList<int>(11, 0)))), "sheet-blank", "any art");
        error("outside", plainPet({{"spritesheetPath", "../other/spritesheet.png"}}), "path-outside", "outside");
        error("absolute", plainPet({{"spritesheetPath", "C:\\art\\a.png"}}), "path-outside", "outside");
        error("version 3", plainPet({{"spriteVersionNumber", 3}}), "version-unknown", "is 3");
        error("no comma", withText("{\n\"a\": \"b\"\n\"c\": 1}"), "json-syntax", "pet.json: line 3.*comma");
        error("trailing comma", withText("{\n\"a\": 1,\n}"), "json-syntax", "line 2.*trailing comma");
        error("curly", withText("{\n“a”: 1}"), "json-syntax", "line 2.*curly");
        error("fenced", withText("```json\n{}\n```"), "json-syntax", "line 1.*Markdown");
        error("NaN", withText("{\n\"a\": NaN}"), "json-syntax", "line 2.*not in quotes");
        error("latin-1", withText("{\n\"name\": \"Cr\xe8me\"}"), "json-encoding", "line 2.*UTF-8");
        error("empty", withText(""), "json-syntax", "empty");
        error("a list", withText("[]"), "json-shape", "object");
        error("65 levels", withText(nested(65)), "json-too-deep", "64 levels");
        error("big manifest", plainPet({{"description", QString(70'000, 'x')}}), "file-too-big", "64 KiB");

        warning("animations as a list", plainPet({{"animations", QJsonArray{1}}}), "key-shape", "animations");
        warning("wrong version", plainPet({{"spriteVersionNumber", 1}}), "version-mismatch", "version 2");
        warning("empty row", withSheet(asPng(sheetImage({6, 8, 8, 0, 5, 8, 6, 6, 6}))), "row-empty", "waving");
        warning("short row", withSheet(asPng(sheetImage({4, 8, 8, 4, 5, 8, 6, 6, 6}))), "row-short",
                "idle.*2 of its 6");
        warning("stray art", withSheet(asPng(sheetImage({6, 8, 8, 8, 5, 8, 6, 6, 6}))), "cell-stray", "waving");
        warning("big portrait", withPortrait(QImage(4097, 1, QImage::Format_Mono)), "image-too-big", "4096×4096");
        warning("heavy portrait", withPortrait(QImage(1, 1, QImage::Format_Mono), 8 * mebibyte), "file-too-big",
                "8 MiB");
        warning("grey", withSheet(asPng(image.convertToFormat(QImage::Format_Grayscale8))), "sheet-opaque",
                "transparency");
        warning("monsoon", plainPet({{"seasonalSpritesheets", QJsonObject{{"monsoon", "spritesheet.png"}}}}),
                "season-unknown", "monsoon");
        warning("seasons as a list", plainPet({{"seasonalSpritesheets", QJsonArray{1}}}), "key-shape", "seasonal");
        warning("winter missing", withWinter("gone.png"), "file-missing", "gone.png");
        warning("winter outside", withWinter("../other/spritesheet.png"), "path-outside", "outside");
        warning("winter cut", withWinter("w.png", {{"w.png", half}}), "image-damaged", "w.png");
        warning("no default", plainPet({{"realisticSpritesheets", QJsonObject{{"winter", "spritesheet.png"}}}}),
                "realistic-no-default", "default");
    }

    void faultsAreNamed()
    {
        QFETCH(PetFiles, files);
        QFETCH(bool, arrives);
        QFETCH(QString, code);
        QFETCH(QString, words);
        const Scratch scratch;
        writePet(scratch.path("other"));
        const QString source = writePet(scratch.path("pet"), files);
        const Imported imported = importPet(source, scratch.folders());

        QCOMPARE(imported.findings.size(), 1);
        const Finding& finding = imported.findings.first();
        QCOMPARE(wordOf(finding.code), code);
        QCOMPARE(finding.isError, !arrives);
        QVERIFY2(finding.text().contains(QRegularExpression(words)), qPrintable(finding.text()));
        QCOMPARE(toJson(checkPet(source)), toJson(imported.findings));
        if (arrives) {
            const Result<Pet> pet = Shelf(scratch.folders()).pet(imported.id);
            QVERIFY(pet);
            QCOMPARE(filesOf(pet->wardrobe), QStringList{pet->folder + "/spritesheet.png"});
        } else {
            QCOMPARE(filesBelow(scratch.folders().data), QStringList());
        }
    }

    void aLinkOutOfTheFolderIsRefused()
    {
        const Scratch scratch;
        writePet(scratch.path("other"));
        const QString source = writePet(scratch.path("pet"), {{"pet.json", manifestWith()}});
        QVERIFY(QFile::link(scratch.path("other/spritesheet.png"), source + "/spritesheet.png"));
        QCOMPARE(importPet(source, scratch.folders()).findings.value(0).code, FindingCode::PathOutside);
    }

    void importAddsAndNeverReplaces()
    {
        const Scratch scratch;
        PetFiles files = plainPet({{"id", "clover"}, {"builtin", true}, {"kind", "HUMAN"}, {"author", "Ana"}});
        files.insert({{"LICENSE.txt", "MIT"}, {"notes.psd", "private"}});
        const QString source = writePet(scratch.path("pet"), files);
        const QString first = importPet(source, scratch.folders()).id;
        const QString second = importPet(source, scratch.folders()).id;
        QVERIFY(first != second);

        const Shelf shelf(scratch.folders());
        QCOMPARE(shelf.all().size(), shelf.builtins().size() + 2);
        QCOMPARE(shelf.pet("clover")->name, "Clover");
        const Pet pet = *shelf.pet(second);
        QVERIFY(!pet.builtin);
        QCOMPARE(pet.group, Group::People);
        QCOMPARE(pet.creator + ' ' + pet.license, "Ana unknown");
        QCOMPARE(filesBelow(pet.folder), (QStringList{"LICENSE.txt", "pet.json", "spritesheet.png"}));
        QCOMPARE(readBytes(pet.folder + "/pet.json"), files["pet.json"]);
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "ImportTest.moc"

#include "petfile/Check.h"
#include "petfile/Offers.h"
#include "stage/Set.h"
#include "support/Packs.h"
#include "support/Zips.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QPainter>

using namespace petyard;
using namespace petyard::testing;

namespace {

QByteArray gifOf(const QList<int>& numbers, int ms = 120)
{
    QList<QImage> frames;
    for (const int number : numbers)
        frames << blockFigure(number, 4);
    return asGif(frames, ms);
}

QImage smallFigure(int number)
{
    return figure(number, {64, 64});
}

QJsonObject jsonOf(const QByteArray& text)
{
    return QJsonDocument::fromJson(text).object();
}

/// Twelve trimmed frames in a row, whose keys sort in another order than they play.
PetFiles asepritePet(const QByteArray& tags, bool isList = false)
{
    QByteArrayList frames;
    for (int index = 0; index < 12; ++index) {
        const QString frame = QString(R"({"frame": {"x": %1, "y": 2, "w": 10, "h": 8}, "trimmed": true, "duration": %2,
            "spriteSourceSize": {"x": 5, "y": %3, "w": 10, "h": 8}, "sourceSize": {"w": 20, "h": 20}})")
                                  .arg(12 * index + 1)
                                  .arg(100 + index)
                                  .arg(index == 11 ? 9 : 12);
        frames << ((isList ? QString() : QString("\"fox %1\": ").arg(index)) + frame).toUtf8();
    }
    const QByteArray list = isList ? '[' + frames.join(',') + ']' : '{' + frames.join(',') + '}';
    return {{"Fox.json",
             R"({"frames": )" + list + R"(, "meta": {"image": "C:\\art\\sheet.png", "frameTags": [)" + tags + "]}}"},
            {"sheet.png",
             asPng(gridOf({{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}}, [](int number) { return blockFigure(number); }))}};
}

QStringList namesImported(const Household& house, const QStringList& paths)
{
    QStringList names;
    for (const QJsonValue result : house.run("import", paths).value.toArray())
        names << (result["ok"].toBool() ? result["name"] : result["findings"][0]["code"]).toString();
    return names;
}

} // namespace

/// Codex pets with their own grid or timing, folders of pictures, Aseprite and one picture.
class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void codexAnimationsPlayOnTheStandardGridInEveryOutfit()
    {
        const Household house;
        PetFiles files = wardrobePet();
        QJsonObject manifest = jsonOf(files["pet.json"]);
        manifest["animations"] = jsonOf(
            R"({"idle": {"frames": [24, 25], "fps": 2.5}, "bow": {"frames": [8, 9], "loop": false, "fallback": "review"},
            "waving": {"row": 3}, "fast": {"frames": [0], "fps": 61}})");
        files["pet.json"] = QJsonDocument(manifest).toJson();
        const Arrival dot(house, writePet(house.scratch.path("dot"), files));
        QCOMPARE(dot.times("idle") + '|' + dot.times("bow") + '|' + dot.times("waving"),
                 "400 400|125 125|140 140 140 280");
        QCOMPARE(dot.findings.count("key-shape"), 2);
        QCOMPARE(dot.findings.count('\n'), 2);
        const Attire winter = attireOf(dot.pet.wardrobe, VisualStyle::Illustrated, Season::Winter);
        QVERIFY(winter.sheet.endsWith("winter.png") && winter.actionSheet == winter.sheet);

        const Body body{.clip = "bow"};
        QCOMPARE(body.pose(dot.shown->look(), 1, 200, false).first.clip, "bow");
        QCOMPARE(body.pose(dot.shown->look(), 1, 200, false).second, 250);
        QCOMPARE(body.pose(dot.shown->look(), 1, 250, false).first.clip, "review");
        for (const bool isPortable : {false, true}) {
            const QString copy = house.scratch.path(isPortable ? "portable" : "full");
            house.run("export", {dot.pet.id, copy}, {{"portable", isPortable}});
            QCOMPARE(Arrival(house, copy).times("idle"), "400 400");
        }
    }

    void aCodexPetWithItsOwnGridIsCut()
    {
        const Household house;
        const QByteArray manifest =
            R"({"displayName": "Dot", "author": "Ana", "frame": {"width": 64, "height": 64, "columns": 4, "rows": 2},
            "animations": {"idle": {"frames": [0, 1], "fps": 4}, "move_right": {"frames": [4, 5, 9]}, "bow": {"frames": [6]}}})";
        const PetFiles files{{"pet.json", manifest},
                             {"spritesheet.png", asPng(gridOf({{1, 2, 3, 4}, {5, 6, 7, 8}}, smallFigure))}};
        const QString folder = writePet(house.scratch.path(".codex/pets/dot"), files);
        QCOMPARE(newCodexPets(house.scratch.folders()), QStringList{folder});
        for (const char* part : {"", "/pet.json", "/spritesheet.png"}) {
            const Arrival dot(house, folder + part);
            QCOMPARE((QStringList{dot.frames("idle"), dot.times("idle"), dot.frames("running-left"), dot.frames("bow"),
                                  dot.pet.creator}),
                     (QStringList{"1 2", "250 250", "5 6", "7", "Ana"}));
            QVERIFY(dot.findings.startsWith("frame-outside") && dot.listed["format"] == "codex");
        }
        QCOMPARE(newCodexPets(house.scratch.folders()), QStringList());

        // The sheet has the standard size, and only `frame` tells that its cells do not.
        const Arrival wide(
            house, writePet(house.scratch.path("wide"),
                            {{"spritesheet.png", asPng(gridOf(QList<QList<int>>(18, {1, 2, 3, 4}),
                                                              [](int number) {
                                                                  return figure(number, {384, 104});
                                                              }))},
                             {"pet.json", R"({"frame": {"width": 384, "height": 104, "columns": 4, "rows": 18}})"}}));
        QCOMPARE(wide.frames("idle"), "1 2 3 4 1 2");

        writeBytes(folder + "/pet.json", QByteArray(manifest).replace("\"rows\": 2", "\"rows\": 3"));
        QVERIFY(Arrival(house, folder).findings.contains(QRegularExpression("^sheet-grid.*256×128.*256×192")));
        const Arrival odd(house, writePet(house.scratch.path("odd"), plainPet({{"frame", QJsonArray{192, 208}}})));
        QVERIFY(odd.shown && odd.findings.startsWith("key-shape"));
    }

    void codexPetsAreFoundWhereTheyLie()
    {
        const Household house;
        const auto path = [&house](const QString& name) { return house.scratch.path(name); };
        writePet(path(".codex/avatars/old"),
                 {{"avatar.json", manifestWith({{"displayName", "Elder"}})}, {"spritesheet.png", sheetPng()}});
        writePet(path("repo/.codex/pets/dot"));
        writePet(path("repo/.git/other"));
        writePet(path("bare/assets"), {{"Bo.png", sheetPng()}, {"preview.gif", gifOf({1, 2})}});
        QCOMPARE(namesImported(house, newCodexPets(house.scratch.folders()) << path("repo") << path("bare")),
                 (QStringList{"Elder", "Dot", "Bo"}));
    }

    void aSheetOfAnUnknownGridIsToldSoAndCanBeCut()
    {
        const Household house;
        const QString path = house.scratch.path("Dot.png");
        writeBytes(path, asPng(gridOf({{1, 2, 3}, {4, 5, 0}, {6, 7, 8}}, [](int number) {
                       return figure(number, {1100, 64});
                   })));
        const QString said = Arrival(house, path).findings;
        QVERIFY2(said.contains(QRegularExpression("^sheet-grid.*3300×192.*workbench")) && !said.contains("Scale"),
                 qPrintable(said));
        writePet(house.scratch.path("named"), {{"pet.json", manifestWith()}, {"spritesheet.png", readBytes(path)}});
        QVERIFY(Arrival(house, house.scratch.path("named")).findings.startsWith("sheet-grid"));

        QCOMPARE(Parcel::open({path}, house.scratch.path("s"))->items.first().gridGuess, QSize(3, 3));
        const Imported cut =
            shelveCopy({.path = path, .cut = {{3, 3}, {"idle", "walk"}, 200}}, house.scratch.folders());
        const Arrival dot(house, house.scratch.folders().importedPets() + '/' + cut.id);
        QCOMPARE((QStringList{dot.frames("idle"), dot.frames("running-right"), dot.times("idle")}),
                 (QStringList{"1 2 3", "4 5", "200 200 200"}));
    }

    void eachColourOfAFolderOfGifsIsAPet()
    {
        const Household house;
        PetFiles files{{"cat/icon.png", asPng(figure(1))}, {"cat/icon_black.png", asPng(figure(1))}};
        for (const QString colour : {"black", "paint_beige"}) {
            int number = 0;
            for (const char* state :
                 {"idle", "walk", "walk_fast", "swipe", "with_ball", "wallclimb", "fall_from_grab", "back_flip"})
                files["cat/" + colour + '_' + state + "_8fps.gif"] = gifOf({++number, 20}, 350);
        }
        const QString media = writePet(house.scratch.path("media"), files);
        QCOMPARE(namesImported(house, {media}), (QStringList{"Cat black", "Cat paint beige"}));
        const Arrival cat(house, media);
        QStringList first;
        for (const char* clip : {"idle", "running-left", "run", "waving", "play", "climb", "fall", "back-flip"})
            first << cat.frames(clip).section(' ', 0, 0);
        QCOMPARE(first.join(' '), "1 2 3 4 5 6 7 8");
        QCOMPARE(cat.times("running-right"), "350 350");
        QVERIFY(cat.listed["pixelArt"] == true && cat.listed["format"] == "pictures" && cat.findings.isEmpty());
        const auto noseIsOnRight = [&cat](const char* clip) {
            const QImage image = cat.shown->render(cat.clip(clip).frames.first(), 192).image;
            return image.pixel(image.width() - 2, image.height() * 3 / 16) == qRgb(255, 0, 0);
        };
        QVERIFY(noseIsOnRight("running-right") && !noseIsOnRight("running-left"));
    }

    void framesComeInEveryUsualArrangement_data()
    {
        QTest::addColumn<PetFiles>("files");
        const auto png = [](int number) { return asPng(smallFigure(number)); };
        QTest::newRow("numbered") << PetFiles{{"idle_1.png", png(1)}, {"Walk2.png", png(2)}, {"Walk10.png", png(3)}};
        QTest::newRow("folders") << PetFiles{
            {"idle/0.png", png(1)}, {"Walking/frame_02.png", png(2)}, {"Walking/frame_10.png", png(3)}};
        QTest::newRow("with its name") << PetFiles{
            {"dot-idle.png", png(1)}, {"dot-walk (1).png", png(2)}, {"dot-walk (2).png", png(3)}};
        QTest::newRow("strips") << PetFiles{{"idle.png", png(1)}, {"walk.png", asPng(gridOf({{2, 3}}, smallFigure))}};
        QTest::newRow("webp") << PetFiles{{"stand.webp", asWebp(smallFigure(1))},
                                          {"walk.webp", asAnimatedWebp({smallFigure(2), smallFigure(3)}, 90)}};
        QTest::newRow("codex's words") << PetFiles{
            {"idle.png", png(1)}, {"running-right.gif", gifOf({2, 3})}, {"running.gif", gifOf({4, 5})}};
    }

    void framesComeInEveryUsualArrangement()
    {
        QFETCH(PetFiles, files);
        const Household house;
        const Arrival dot(house, writePet(house.scratch.path("Dot"), files));
        QCOMPARE((QStringList{dot.pet.name, dot.frames("idle"), dot.frames("running-right"), dot.findings}),
                 (QStringList{"Dot", "1", "2 3", ""}));
    }

    void severalChosenFilesAreOnePetOrEachTheirOwn()
    {
        const Household house;
        const QString folder = writePet(house.scratch.path("Dot"), {{"idle.gif", gifOf({1, 2})},
                                                                    {"walk.gif", gifOf({3, 4})},
                                                                    {"Bo.png", asPng(figure(5))},
                                                                    {"Cy.gif", "GIF89a"}});
        QCOMPARE(namesImported(house, {folder + "/idle.gif", folder + "/walk.gif"}), QStringList{"Dot"});
        QCOMPARE(namesImported(house, {folder + "/Bo.png", folder + "/Cy.gif"}), (QStringList{"Bo", "image-damaged"}));
    }

    void anAsepriteExportKeepsItsTagsTimesAndTrims()
    {
        const Household house;
        const QByteArray tags =
            R"({"name": "Idle", "from": 0, "to": 2, "direction": "pingpong"}, {"name": "Walk", "from": 8, "to": 11, "direction": "sideways"},
            {"name": "Bow", "from": 3, "to": 4, "direction": "reverse", "repeat": "2"}, {"name": "Gone", "from": 40, "to": 41})";
        for (const auto& [part, isList] : {std::pair("", false), {"/Fox.json", true}}) {
            const Arrival fox(house, writePet(house.scratch.path("art"), asepritePet(tags, isList)) + part);
            QCOMPARE((QStringList{fox.pet.name, fox.frames("idle"), fox.frames("running-right"),
                                  fox.times("running-right"), fox.frames("bow")}),
                     (QStringList{"Fox", "1 2 3 2", "9 10 11 12", "108 109 110 111", "5 4 5 4"}));
            const QList<Frame> walk = fox.clip("running-right").frames;
            QCOMPARE(qRound((walk[0].art.top() - walk[3].art.top()) / fox.pet.wardrobe.actions.pointsPerPixel), 3);
            QVERIFY(!fox.clip("bow").loops && fox.listed["format"] == "aseprite" && fox.findings.contains("Gone"));
        }
        PetFiles resaved = asepritePet(QByteArray(tags).replace("pingpong", " PingPong "));
        // This sorts the keys as text, so that "fox 10" comes before "fox 2".
        resaved["Fox.json"] = QJsonDocument::fromJson(resaved["Fox.json"]).toJson();
        QCOMPARE(Arrival(house, writePet(house.scratch.path("resaved"), resaved)).frames("idle"), "1 2 3 2");
        PetFiles files = asepritePet({});
        files["pet.json"] = files.take("Fox.json");
        QCOMPARE(Arrival(house, writePet(house.scratch.path("untagged"), files)).clip("idle").frames.size(), 12);
        files.remove("sheet.png");
        QVERIFY(
            Arrival(house, writePet(house.scratch.path("alone"), files)).findings.startsWith("file-missing sheet.png"));
    }

    void onePictureBreathesHopsAndTipsOver()
    {
        const Household house;
        writeBytes(house.scratch.path("Mochi.png"), asPng(figure(9, {900, 900})));
        const Arrival cat(house, house.scratch.path("Mochi.png"));
        QVERIFY(cat.pet.name == "Mochi" && cat.findings.isEmpty() && cat.listed["pixelArt"] == false);
        const QList<Frame> idle = cat.clip("idle").frames;
        QVERIFY(idle[2].art.height() < idle[0].art.height());
        const Clip walk = cat.clip("running-right");
        for (const Frame& frame : walk.frames)
            QCOMPARE(frame.speed > 0, frame.art.bottom() < frame.anchor.y() - 5);
        QVERIFY(walk.speed() > 40 && cat.clip("sleep").box().width() > 1.3 * cat.clip("sleep").box().height());

        writeBytes(house.scratch.path("Wiggle.gif"), gifOf({1, 2, 3}, 0));
        const Arrival gif(house, house.scratch.path("Wiggle.gif"));
        QCOMPARE(gif.frames("idle") + '|' + gif.times("idle"), "1 2 3|100 100 100");
    }

    void anOpaquePictureBecomesASticker()
    {
        const Household house;
        QImage photo(600, 400, QImage::Format_RGB32);
        photo.fill(colourOfFrame(9));
        QVERIFY(photo.save(house.scratch.path("Photo.jpg")));
        const Arrival sticker(house, house.scratch.path("Photo.jpg"));
        QVERIFY(sticker.findings.startsWith("sheet-opaque"));
        const QImage image = sticker.shown->render(sticker.clip("idle").frames.first(), 384).image;
        QVERIFY(qAlpha(image.pixel(5, 5)) == 0 && image.pixel(image.width() / 2, 8) == qRgb(255, 255, 255));
    }

    void aBadPictureIsRefusedByItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("code");
        const QByteArray gif = gifOf({1, 2, 3});
        const QByteArray webp = asAnimatedWebp({smallFigure(1), smallFigure(2)}, 90);
        QTest::newRow("half a gif") << gif.first(gif.size() / 2) << "image-damaged";
        QTest::newRow("half a webp") << webp.first(webp.size() / 2) << "image-damaged";
        QTest::newRow("a vast gif") << QByteArray(gif).replace(6, 4, QByteArray::fromHex("88138813"))
                                    << "image-too-big";
        QTest::newRow("endless") << asGif(QList<QImage>(2001, blockFigure(1))) << "image-too-big";
        QTest::newRow("text") << QByteArray("hello") << "image-format";
        QTest::newRow("blank") << asPng(gridOf({{0}}, smallFigure)) << "sheet-blank";
    }

    void aBadPictureIsRefusedByItsCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, code);
        const Household house;
        writeBytes(house.scratch.path("a.gif"), bytes);
        QCOMPARE(namesImported(house, {house.scratch.path("a.gif")}), QStringList{code});
    }

    void pixelArtKeepsWholeSquaresAtEverySize()
    {
        const Household house;
        const QImage sheet = gridOf(QList<QList<int>>(9, QList<int>(8, 1)),
                                    [](int number) { return blockFigure(number, 7).copy(-50, -120, 192, 208); });
        writePet(house.scratch.path("gifs"), {{"idle.gif", gifOf({1, 2})}, {"walk.gif", gifOf({3, 4})}});
        for (const QString& path :
             {writePet(house.scratch.path("codex"), {{"spritesheet.png", asPng(sheet)}}), house.scratch.path("gifs")}) {
            const Arrival dot(house, path);
            QCOMPARE(dot.listed["pixelArt"], true);
            for (int size = 64; size <= 384; size += 13) {
                const QImage image =
                    dot.shown->render(dot.clip("idle").frames.first(), dot.shown->fittedSize(size), size % 2 == 0)
                        .image;
                QCOMPARE(image.width() * 8, image.height() * 10);
                QCOMPARE(image.scaled(10, 8).scaled(image.size()), image);
                QVERIFY(std::abs(dot.shown->fittedSize(size) - size) <= 14);
            }
        }
        const Arrival told(
            house, writePet(house.scratch.path("told"),
                            {{"spritesheet.png", asPng(sheet)}, {"pet.json", R"({"petyard": {"pixelArt": false}})"}}));
        QVERIFY(told.listed["pixelArt"] == false && told.shown->fittedSize(100) == 100);
    }

    void everyFormatExportsAsAnOrdinaryPetAndSurvivesABackup()
    {
        const Household house;
        const QList<PetFiles> sources{shimejiPack(),
                                      asepritePet({}),
                                      {{"a.png", asPng(figure(1))}},
                                      {{"idle.gif", gifOf({1, 2})}, {"run.gif", gifOf({3, 4})}}};
        for (int index = 0; index < sources.size(); ++index) {
            const QString name = house.scratch.path(QString::number(index));
            const Arrival dot(house, writePet(name, sources[index]));
            QCOMPARE(house.run("export", {name, name + "-portable"}, {{"portable", true}}).error, "");
            const QJsonObject manifest = jsonOf(readBytes(name + "-portable/pet.json"));
            QVERIFY(manifest["spriteVersionNumber"] == 2 && !manifest.contains("petyard"));
            QCOMPARE(toJson(checkPet(name + "-portable")), QJsonArray());
            house.run("export", {dot.pet.id, name + ".zip"});
            QCOMPARE(Arrival(house, name + ".zip").listed["clips"], dot.listed["clips"]);
        }
        const QJsonValue before = house.run("pets").value;
        house.run("backup", {house.scratch.path("all.petyard")});
        QDir(house.scratch.folders().importedPets()).removeRecursively();
        QCOMPARE(house.run("restore", {house.scratch.path("all.petyard")}).error, "");
        QCOMPARE(house.run("pets").value, before);
    }

    void anUpdateChangesOnlyThatPetAndARefusalNothing()
    {
        const Household house;
        const QString folder = writePet(house.scratch.path("dot"));
        const QString pet = house.import(folder);
        const QString other = house.import(folder);
        const QString pal = house.invite(pet);
        const auto sheetOf = [&house](const QString& id) {
            return readBytes(house.home->shelf().pet(id)->wardrobe.illustrated.sheet);
        };
        writeBytes(folder + "/spritesheet.png", sheetPng(Tint::Winter).first(5000));
        QCOMPARE(house.run("update", {pet, folder}).code, Reply::Refused);
        QCOMPARE(sheetOf(pet), sheetPng());
        writeBytes(folder + "/spritesheet.png", sheetPng(Tint::Winter));
        QCOMPARE(house.run("update", {"clover", folder}).code, Reply::Refused);
        QCOMPARE(house.run("update", {pet, folder}).value["id"], pet);
        QVERIFY(sheetOf(pet) == sheetPng(Tint::Winter) && sheetOf(other) == sheetPng() &&
                house.home->findFriend(pal)->pet == pet);
        QCOMPARE(filesBelow(house.scratch.folders().staging()), QStringList());
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "FormatsTest.moc"

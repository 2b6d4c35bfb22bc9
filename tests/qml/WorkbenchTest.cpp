#include "petfile/PetFolder.h"
#include "support/Desk.h"
#include "support/Yard.h"
#include "support/Zips.h"

#include <QApplication>
#include <QDialog>
#include <QSaveFile>
#include <QSignalSpy>

using namespace petyard;
using namespace petyard::testing;

namespace {

/// The workbench, paused, on a generated pet.
struct Bench : Yard {
    explicit Bench(const PetFiles& files = wardrobePet())
    {
        run("settings", {"reducedMotion=true"});
        writePet(folder, files);
        shell->app().preview(folder);
        shown = shell->windows().workbench();
        QVERIFY(QTest::qWaitForWindowExposed(shown));
    }

    Sighting seen(Tint tint = Tint::Base) const
    {
        const QQuickItem* pet = control("The pet", shown);
        return pet != nullptr ? lookFor(shown->grabWindow(), tint, pet->mapRectToScene(pet->boundingRect()).toRect())
                              : Sighting();
    }

    bool shows(const QString& cell, Tint tint = Tint::Base) const
    {
        return eventually([&] { return seen(tint).where() == cell; });
    }
    bool says(const QString& words) const
    {
        return eventually([&] { return control(words, shown) != nullptr; });
    }
    void press(const QString& name) const { click(name, shown); }

    /// As most editors do: beside the file, and then over it.
    void saveByRenaming(const QString& file, const QByteArray& bytes) const
    {
        QSaveFile saved(folder + '/' + file);
        QVERIFY(saved.open(QIODevice::WriteOnly) && saved.write(bytes) == bytes.size() && saved.commit());
    }

    QString folder = scratch.path("dot");
    QQuickWindow* shown = nullptr;
};

/// With the name that it offers.
void acceptFileDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    QVERIFY(dialog != nullptr);
    dialog->accept();
}

} // namespace

class WorkbenchTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareQt(); }

private slots:
    void itPlaysPausesStepsAndGazesWithoutImporting()
    {
        const Bench bench;
        QVERIFY(bench.shows("0,0") && bench.says("Nothing to mend"));
        bench.press("Previous frame");
        QVERIFY(bench.shows("0,5") && bench.says("idle · column 5 · 320 ms"));
        bench.press("waving");
        QSet<QString> played;
        QVERIFY(eventually([&] { return (played << bench.seen().where()).size() >= 4; }));
        QCOMPARE(played, (QSet<QString>{"3,0", "3,1", "3,2", "3,3"}));
        bench.press("Pause");
        const Cell paused = bench.seen().cell;
        QTest::qWait(400);
        bench.press("Next frame");
        QVERIFY(bench.shows(QString("3,%1").arg((paused.column + 1) % 4)));
        bench.press("Row 7, column 2");
        QVERIFY(bench.shows("7,2"));

        const QQuickItem* dial = bench.control("Gaze", bench.shown);
        QTest::mouseClick(bench.shown, Qt::LeftButton, {}, dial->mapToScene({8, dial->height() / 2}).toPoint());
        QVERIFY(bench.shows("10,4"));
        bench.press("Next frame");
        QVERIFY(bench.shows("10,5"));
        QCOMPARE(bench.home->shelf().all().size(), bench.home->shelf().builtins().size());
    }

    void theSwitchesChangeWhatIsShown()
    {
        const Bench bench;
        QVERIFY(bench.shows("0,0"));
        bench.press("Winter");
        QVERIFY(bench.shows("0,0", Tint::Winter));
        bench.press("Realistic");
        QVERIFY(bench.shows("0,0", Tint::RealWinter));
        bench.press("Base");
        QVERIFY(bench.shows("0,0", Tint::Real));

        const QPoint face = bench.control("Its portrait", bench.shown)->mapToScene({36, 36}).toPoint();
        QCOMPARE(bench.shown->grabWindow().pixelColor(face), Qt::magenta);
        bench.press("Show the portrait");
        bench.press("Dark");
        QCOMPARE(bench.shown->grabWindow().pixelColor(face), QColor(0x1d1f2b));
        bench.control("Size", bench.shown)->forceActiveFocus();
        for (int step = 0; step < 6; ++step)
            QTest::keyClick(bench.shown, Qt::Key_Left);
        QVERIFY(std::abs(bench.seen(Tint::Real).box.width() - ellipseInCell.width() / 2) <= 2);
    }

    void itPlaysExtraClipsAndFollowsTheirFiles()
    {
        const Bench bench(actionsPet());
        QVERIFY(bench.says("bow") && bench.says("Nothing to mend"));
        bench.press("carried");
        QSet<QString> played;
        QVERIFY(eventually([&] { return (played << bench.seen(Tint::Actions).where()).size() >= 2; }));
        QCOMPARE(played, (QSet<QString>{"1,0", "1,1"}));
        const QQuickItem* anchor = bench.control("Its anchor", bench.shown);
        QVERIFY(anchor != nullptr);
        QCOMPARE(anchor->mapToItem(bench.control("The pet", bench.shown), anchor->boundingRect().center()),
                 scruffInCell);

        bench.control("sit", bench.shown)->forceActiveFocus();
        QTest::keyClick(bench.shown, Qt::Key_Space);
        QVERIFY(bench.shows("2,0", Tint::Actions) && bench.says("sit · cell 16 · 150 ms"));
        bench.saveByRenaming("actions.png", actionsPet()["actions.png"].first(10));
        QVERIFY(bench.says("spritesheet.png, as it last read well") && bench.shows("2,0", Tint::Actions));
        bench.saveByRenaming("actions.png", asPng(sheetImage({2, 2, 1, 2}, Tint::Summer)));
        QVERIFY(bench.shows("2,0", Tint::Summer));

        const QString words = "\"bow\" skips cells that are blank: 26.";
        QVERIFY(bench.says(words));
        bench.press(words);
        bench.press("Pause");
        const Cell paused = bench.seen(Tint::Summer).cell;
        bench.press("Next frame");
        QVERIFY(bench.shows(QString("3,%1").arg(1 - paused.column), Tint::Summer));
        bench.press("Row 7, column 2");
        QVERIFY(bench.shows("7,2"));
    }

    void aClipTouchesItsSurfaceOrTheChosenOne()
    {
        const Bench bench(actionsPet());
        const auto boxOf = [&bench](const QString& name) {
            const QQuickItem* item = bench.control(name, bench.shown);
            return item != nullptr ? item->mapRectToScene(item->boundingRect()) : QRectF();
        };
        const auto art = [&bench] { return bench.seen(Tint::Actions).box; };
        QVERIFY(bench.says("sit"));
        bench.press("sit");
        QVERIFY(eventually([&] { return std::abs(boxOf("The floor").top() - art().bottom()) < 4; }));
        bench.press("Wall");
        QVERIFY(eventually([&] { return std::abs(boxOf("The wall").right() - art().left()) < 4; }));
        QVERIFY(boxOf("The floor").isNull());
        bench.press("Ceiling");
        QVERIFY(eventually([&] { return std::abs(boxOf("The ceiling").bottom() - art().top()) < 4; }));
        bench.press("carried");
        QVERIFY(eventually([&] { return boxOf("The ceiling").bottom() == boxOf("Its anchor").center().y(); }));
        bench.press("Auto");
        QVERIFY(boxOf("The ceiling").isNull() && boxOf("The floor").isNull());
    }

    void theExampleIsOfferedOnceAndHasEveryExtension()
    {
        Yard yard;
        QCOMPARE(yard.run("check", {yard.scratch.folders().examplePet()}).value["findings"], QJsonArray());
        yard.bringOn("clover");
        yard.open(Mode::Yard);
        yard.click("Invite a friend");
        QTRY_VERIFY(yard.control("Import the example, Pebble"));
        yard.click("Import the example, Pebble");
        QTRY_VERIFY_WITH_TIMEOUT(yard.control("Invite Pebble"), 30'000);
        QTRY_VERIFY(!yard.control("Import the example, Pebble"));

        const Pet pet = yard.home->shelf().all().last();
        QVERIFY(pet.offersStyles() && pet.temper && !pet.wardrobe.realistic.portrait.isEmpty());
        QCOMPARE(wornSheetsOf(pet.wardrobe).size(), 6);
        QCOMPARE(pet.wardrobe.actionSheets.size(), 6);
        QCOMPARE(yard.run("pets").value.toArray().last()["outfits"], QJsonArray({"Pyjamas", "Raincoat"}));
    }

    void anOutfitShowsOnlyClipsOfItsOwn()
    {
        PetFiles files = actionsPet({{"outfits", QJsonObject{{"Pyjamas", "pyjamas.png"}}}});
        files["pyjamas.png"] = sheetPng(Tint::Winter);
        const Bench bench(files);
        QVERIFY(bench.says("Pyjamas") && bench.says("bow"));
        bench.press("Pyjamas");
        QVERIFY(bench.shows("0,0", Tint::Winter) && !bench.control("bow", bench.shown));
        bench.press("Base");
        QVERIFY(bench.shows("0,0") && bench.says("bow"));
    }

    void itFollowsEveryKindOfSave()
    {
        const Bench bench;
        QVERIFY(bench.shows("0,0"));
        for (const Tint tint : {Tint::Summer, Tint::Real}) {
            bench.saveByRenaming("spritesheet.png", sheetPng(tint));
            QVERIFY(bench.shows("0,0", tint));
        }
        writeBytes(bench.folder + "/spritesheet.png", sheetPng(Tint::Winter));
        QVERIFY(bench.shows("0,0", Tint::Winter));

        bench.saveByRenaming("pet.json",
                             manifestWith({{"displayName", "<i>Bean"}, {"spritesheetPath", "art/new/a.png"}}));
        QVERIFY(bench.says("The pet's folder has no such file."));
        writeBytes(bench.folder + "/art/new/a.png", sheetPng());
        QVERIFY(bench.shows("0,0") && bench.says("<i>Bean"));

        // As a generator does that clears its output first.
        QVERIFY(QDir(bench.folder).removeRecursively());
        QVERIFY(bench.says("art/new/a.png, as it last read well"));
        writePet(bench.folder, {{"pet.json", manifestWith()}, {"spritesheet.png", sheetPng(Tint::Summer)}});
        QVERIFY(bench.shows("0,0", Tint::Summer));
    }

    void aHalfWrittenFileLeavesTheLastGoodPicture_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("kept");
        QTest::newRow("the sheet on show, emptied") << "winter.png" << 0;
        QTest::newRow("the sheet on show, begun") << "winter.png" << 2000;
        QTest::newRow("the baseline") << "spritesheet.png" << 10;
        QTest::newRow("the manifest") << "pet.json" << 40;
    }

    void aHalfWrittenFileLeavesTheLastGoodPicture()
    {
        QFETCH(QString, file);
        QFETCH(int, kept);
        const Bench bench;
        QVERIFY(bench.shows("0,0"));
        bench.press("Winter");
        QVERIFY(bench.shows("0,0", Tint::Winter));
        writeBytes(bench.folder + '/' + file, wardrobePet()[file].first(kept));
        QVERIFY(bench.says("winter.png, as it last read well"));
        QCOMPARE(bench.seen(Tint::Winter).where(), "0,0");
        writeBytes(bench.folder + '/' + file, wardrobePet()[file]);
        QVERIFY(bench.says("Nothing to mend") && bench.says("winter.png"));
    }

    void aFindingIsMarkedOnItsCellsAndLeadsToThem()
    {
        PetFiles files = wardrobePet();
        files["winter.png"] = asPng(sheetImage({6, 8, 8, 6, 5, 8, 6, 6, 6, 8, 8}, Tint::Winter));
        const Bench bench(files);
        const QString words = "Row 3 (waving) has 4 frames, so the art in columns 4, 5 never plays.";
        QVERIFY(bench.says(words) && bench.control("Row 3, column 4", bench.shown));
        bench.press(words);
        QVERIFY(bench.shows("3,4", Tint::Winter));
        QVERIFY(bench.says("Row 3, column 5: finding 1") && bench.says("Row 3, column 6"));
        bench.press("Put a copy on the shelf");
        QVERIFY(bench.says("Dot is on the shelf"));

        QSignalSpy finished(bench.shell.get(), &Shell::finished);
        bench.shown->close();
        QTRY_COMPARE(finished.size(), 1);
    }

    void theInviteTabOffersCodexPetsAndEachPetsPage()
    {
        Yard yard;
        writePet(yard.scratch.path(".codex/pets/dot"));
        writePet(yard.scratch.path(".codex/pets/odd"), {{"pet.json", "{"}});
        yard.bringOn("clover");
        yard.open(Mode::Yard);
        yard.click("Invite a friend");
        const auto says = [&yard](const QString& words) {
            return eventually([&] { return yard.control(words) != nullptr; });
        };
        QVERIFY(says("Import 2 pets from Codex"));
        yard.click("Import 2 pets from Codex");
        QVERIFY(says("1 of 2 pets were imported") && says("Import 1 pet from Codex"));
        yard.click("Stop offering Codex pets");
        QVERIFY(!yard.control("Import 1 pet from Codex"));

        yard.click("Invite Dot");
        yard.click("More about Dot");
        yard.click("Open in the workbench");
        QVERIFY(eventually(
            [&yard] { return yard.control("Nothing to mend", yard.shell->windows().workbench()) != nullptr; }));
        yard.shell->windows().workbench()->close();
        writeBytes(yard.scratch.path("Dot.zip"), "precious");
        yard.click("v1");
        yard.click("Export…");
        acceptFileDialog();
        QVERIFY(says("Dot 2.zip is written"));
        QCOMPARE(yard.home->shelf().pet(yard.import(yard.scratch.path("Dot 2.zip")))->version, 1);
        yard.click("Remove from the shelf");
        yard.click("Delete it");
        QVERIFY(says("Import a pet…"));
        QCOMPARE(yard.run("friends").value[1]["parked"], true);

        yard.click("Start a new pet");
        yard.click("With actions…");
        acceptFileDialog();
        QVERIFY(eventually([&yard] { return yard.shell->windows().workbench() != nullptr; }));
        QVERIFY(eventually(
            [&yard] { return yard.control("Nothing to mend", yard.shell->windows().workbench()) != nullptr; }));
        QVERIFY(QFile::exists(yard.scratch.path("My pet/actions-guide.png")));
    }

    void aLongImportShowsItsProgressAndCanBeCancelled()
    {
        Yard yard;
        yard.bringOn("clover");
        yard.open(Mode::Yard);
        yard.click("Invite a friend");
        QList<ZipEntry> entries;
        for (int count = 0; count < 300; ++count)
            entries += entriesOf(plainPet(), QString("%1/").arg(count));
        writeBytes(yard.scratch.path("many.zip"), zipOf(entries));
        QSignalSpy news(&yard.shell->app(), &App::news);
        yard.shell->app().importPaths({yard.scratch.path("many.zip")});
        const Imports& imports = yard.home->imports();
        QVERIFY(eventually([&imports] { return imports.progress().arrived >= 2; }));
        QVERIFY(yard.control(QString("Importing %1 of 300…").arg(imports.progress().done + 1)));
        yard.click("Cancel");
        QVERIFY(news.wait(patienceMs));
        const qsizetype arrived = yard.home->shelf().all().size() - yard.home->shelf().builtins().size();
        QCOMPARE(news[0][0].toString(), QString("Cancelled, after %1 of 300 pets").arg(arrived));
        QCOMPARE(filesBelow(yard.scratch.folders().staging()), QStringList());
    }
};

QTEST_MAIN(WorkbenchTest)
#include "WorkbenchTest.moc"

#include "support/Desk.h"
#include "support/FileServer.h"
#include "support/Yard.h"

#include <QApplication>
#include <QFileDialog>

using namespace petyard;
using namespace petyard::testing;

namespace {

struct Importer : Yard {
    Importer()
    {
        run("settings", {"reducedMotion=true"});
        open(Mode::Yard);
        click("Show the panel");
    }

    bool says(const QString& words, QQuickWindow* in = nullptr) const
    {
        return eventually([&] { return control(words, in) != nullptr; });
    }

    /// Waits for the control, and for it to be enabled.
    void press(const QString& name, QQuickWindow* in = nullptr) const
    {
        QVERIFY2(eventually([&] { return control(name, in) != nullptr && control(name, in)->isEnabled(); }),
                 qPrintable(name));
        (in != nullptr ? in : window())->grabWindow();
        click(name, in);
    }

    QQuickWindow* bench() const
    {
        QQuickWindow* shown = shell->windows().workbench();
        return QTest::qWaitForWindowActive(shown) ? shown : nullptr;
    }

    void fill(const QString& field, const QString& text) const
    {
        control(field, bench())->forceActiveFocus();
        control(field, bench())->setProperty("text", text);
        QTest::keyClick(bench(), Qt::Key_Return);
    }

    QList<Pet> imported() const { return home->shelf().all().mid(home->shelf().builtins().size()); }
};

} // namespace

/// Importing as a user, and revising as a creator.
class ImportWindowTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareQt(); }

private slots:
    void theDialogTakesAFolderAndTheNoticeOffersToInvite()
    {
        const Importer yard;
        writePet(yard.scratch.path("dot"),
                 {{"pet.json", manifestWith()}, {"spritesheet.png", asPng(sheetImage({6, 8, 8, 0, 5, 8, 7, 6, 6}))}});
        yard.press("Invite");
        yard.press("Import a folder…");
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        QVERIFY(dialog != nullptr);
        dialog->setDirectory(yard.scratch.path("dot"));
        static_cast<QDialog*>(dialog)->accept();
        QVERIFY(yard.says("Some of its poses are not drawn, so it stands still for those."));
        yard.press("Invite the new pet");
        QCOMPARE(yard.home->friends().value(0).name, "Dot");
    }

    void aSheetIsCutByClickingAndNamedByTyping()
    {
        const Importer yard;
        const QByteArray sheet =
            asPng(gridOf({{1, 2, 0}, {3, 4, 5}, {6, 7, 0}}, [](int number) { return figure(number); }));
        writeBytes(yard.scratch.path("loose.png"), sheet);
        yard.shell->app().importPaths({yard.scratch.path("loose.png")});
        yard.press("Cut it in the workbench");
        QQuickWindow* bench = yard.bench();
        yard.press("Row 2", bench);
        yard.press("walk", bench);
        yard.fill("Or type a trick's name", "Bow");
        yard.press("Frames a second: more", bench);
        QVERIFY(yard.says("bow", bench));
        yard.press("Edit the name and credit", bench);
        yard.fill("Name", "Fern");
        yard.fill("Creator", "Ana");
        QVERIFY(yard.says("Fern", bench));
        yard.press("Put a copy on the shelf", bench);
        QVERIFY(yard.says("Fern is on the shelf", bench));
        const Arrival fern(yard, yard.imported().value(0).folder);
        QCOMPARE((QStringList{fern.pet.creator, fern.frames("idle"), fern.frames("running-left"), fern.frames("bow"),
                              fern.times("idle")}),
                 (QStringList{"Ana", "1 2", "3 4 5", "6 7", "111 111"}));
        QCOMPARE(readBytes(yard.scratch.path("loose.png")), sheet);
    }

    void aRevisionReachesTheFriendsOfTheShelvedCopy()
    {
        const Importer yard;
        const QString folder = writePet(yard.scratch.path("dot"), {{"pet.json", "{\n  \"name\": \"Dot\" // for now\n}"},
                                                                   {"spritesheet.png", sheetPng()}});
        yard.shell->app().preview(folder);
        yard.press("Put a copy on the shelf", yard.bench());
        QVERIFY(yard.says("Update the copy on the shelf", yard.bench()));
        const Actor* dot = yard.bringOn(yard.imported().value(0).id);
        const SharedFrames before = dot->frames();

        yard.press("Edit the name and credit", yard.bench());
        yard.fill("Licence", "CC0");
        QCOMPARE(readBytes(folder + "/pet.json"),
                 "{\n  \"name\": \"Dot\", // for now\n  \"source\": {\n    \"license\": \"CC0\"\n  }\n}");
        writeBytes(folder + "/spritesheet.png", sheetPng(Tint::Winter));
        yard.press("Update the copy on the shelf", yard.bench());
        QTRY_VERIFY(dot->frames() != before);
        const QImage shown = dot->frames()->render(dot->pose().frame, 192).image;
        QVERIFY(cellOf(shown.pixel(shown.rect().center()), Tint::Winter));
        QVERIFY(yard.imported().size() == 1 && yard.imported().first().license == "CC0");
    }

    void discoverAsksBeforeItConnectsAndImportsInOneClick()
    {
        const Importer yard;
        FileServer server;
        server.playGalleries();
        yard.press("Invite");
        yard.press("Discover");
        QVERIFY(yard.says("Paste a link"));
        QTest::qWait(300);
        QVERIFY(server.heard.isEmpty());
        yard.press("Show me the galleries");
        QVERIFY(yard.says("Ana · codex-pets.net") && yard.says("Creator unknown · OpenPets"));
        const QPoint picture = yard.control("Fern <b>")->mapToScene({-48, 30}).toPoint();
        QTRY_COMPARE(yard.window()->grabWindow().pixel(picture), colourOfFrame(7));
        yard.press("Import Fern <b>");
        QVERIFY(yard.says("Fern is on the shelf"));
        yard.press("Import Moss");
        QVERIFY(yard.says("That pet could not be imported") && yard.says("Import Moss"));

        yard.press("Stop using the galleries");
        server.files["/Cy.png"] = {sheetPng()};
        server.heard.clear();
        yard.type("Paste a link", server.url("/Cy.png"));
        yard.press("Import");
        QVERIFY(yard.says("Cy is on the shelf"));
        QCOMPARE(server.heard.size(), 1);
    }
};

QTEST_MAIN(ImportWindowTest)
#include "ImportWindowTest.moc"

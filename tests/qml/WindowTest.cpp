#include "core/Language.h"
#include "support/Desk.h"
#include "support/PlayPets.h"
#include "support/Program.h"
#include "support/Yard.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QScopeGuard>
#include <QScreen>
#include <QSignalSpy>

using namespace petyard;
using namespace petyard::testing;

namespace {

void dropOn(QWindow* window, const QList<QUrl>& urls)
{
    QMimeData data;
    data.setUrls(urls);
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    const QPointF at(300, 300);
#else
    const QPoint at(300, 300);
#endif
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window, &enter);
    QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window, &drop);
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareQt(); }

private slots:
    void theEmptyYardInvitesInOneClick()
    {
        Yard yard;
        yard.open(Mode::Yard);
        QVERIFY(yard.control("Invite Daisy first") && yard.control("Invite Pip first"));
        yard.click("Invite Clover first");
        QCOMPARE(yard.home->friends().size(), 1);
        QTRY_COMPARE(yard.shell->app().cast()->count(), 1);
        QVERIFY(!yard.control("Welcome to your yard"));
        yard.click("Pat");
        QCOMPARE(yard.stage().actors()[0]->pose().cheer, 0.0);
    }

    void everyListModelRunsUnderTheTester()
    {
        Yard yard;
        yard.open(Mode::Yard);
        for (const char* name :
             {"See the whole shelf", "Settings", "Bring friends from PlayPets…", "Back", "Album", "Photos"})
            yard.click(name);
        QVERIFY(yard.control("Flowers"));
        QCOMPARE(Yard::testedModels(),
                 (QSet<QString>{"petyard::AgentsModel", "petyard::AlbumModel", "petyard::Rows", "petyard::CastModel",
                                "petyard::FriendsModel", "petyard::PlayPetsOffer", "petyard::ShelfModel",
                                "petyard::SomeFriends", "petyard::StartersModel", "petyard::SurprisesModel",
                                "petyard::PhotosModel"}));
    }

    void manyFriendsGetCardsAndFacesOnlyAsTheyAreReached()
    {
        Yard yard;
        QList<Friend> crowd;
        for (int number = 1; number <= 70; ++number)
            crowd.append({.id = QString::number(number),
                          .name = QString("Pal %1").arg(number),
                          .pet = "clover",
                          .invitedAt = yard.clock.now()});
        QVERIFY(yard.home->save(crowd));
        yard.open(Mode::Yard);
        QVERIFY(yard.control("Edit Pal 30") && !yard.control("Edit Pal 31"));
        for (const auto& [reached, next] : {std::pair("Edit Pal 30", "Edit Pal 60"), {"Edit Pal 60", "Edit Pal 70"}}) {
            yard.window()->grabWindow();
            yard.control(reached)->forceActiveFocus();
            const QString wanted = next;
            QTRY_VERIFY(yard.control(wanted));
        }

        yard.click("Chat");
        QVERIFY(yard.control("Chat with Pal 30") && !yard.control("Chat with Pal 31"));
        yard.click("More friends");
        QVERIFY(yard.control("Chat with Pal 31") && !yard.control("Chat with Pal 30"));
    }

    void settingsBacksUpAndRestores()
    {
        Yard yard;
        const QString id = yard.bringOn("clover")->id();
        yard.open(Mode::Yard);
        yard.click("Settings");
        const auto choose = [&yard](const char* button, const QString& name) {
            yard.control(button)->forceActiveFocus();
            yard.click(button);
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            QVERIFY(dialog);
            dialog->findChild<QLineEdit*>()->setText(yard.scratch.path(name));
            static_cast<QDialog*>(dialog)->accept();
        };
        choose("Back up…", "mine");
        QTRY_VERIFY(yard.control("mine.petyard is written"));
        const QString later = yard.bringOn("pip")->id();
        choose("Restore…", "mine.petyard");
        QTRY_VERIFY(yard.control("Yes, restore"));
        QCOMPARE(yard.home->friends().size(), 2);
        yard.click("Yes, restore");
        QTRY_VERIFY(yard.control("The backup is restored"));
        QVERIFY(yard.stage().actor(id) && !yard.stage().actor(later));
    }

    void aDroppedPetArrivesAndABadOneIsExplained()
    {
        Yard yard;
        QQuickWindow* window = yard.open(Mode::Yard);
        const QString name = "<b>Dot</b> & %2";
        const QString folder = writePet(yard.scratch.path("a #1 %20"), plainPet({{"displayName", name}}));
        dropOn(window, {QUrl::fromLocalFile(folder)});
        QTRY_VERIFY(yard.control(name + " is on the shelf"));
        yard.click("Invite " + name);
        QCOMPARE(yard.home->friends().value(0).name, name);
        QCOMPARE(yard.control(name)->property("textFormat").toInt(), int(Qt::PlainText));

        dropOn(window, {QUrl::fromLocalFile(writePet(yard.scratch.path("bad"), {{"pet.json", manifestWith()}}))});
        QTRY_VERIFY(
            yard.control("spritesheet.png: the pet's folder has no such file. Check the name, or put the file there."));
        dropOn(window, {QUrl("ftp://127.0.0.1/pet.zip")});
        QTRY_VERIFY(yard.control("127.0.0.1: only https links are opened, and http ones on this computer. If you trust "
                                 "it, download it in a browser and import the file."));
    }

    void theShelfFiltersSearchesAndMoves()
    {
        Yard yard;
        yard.import(writePet(yard.scratch.path("a"), plainPet({{"displayName", "Crème"}, {"author", "Ana Lu"}})));
        QQuickWindow* window = yard.open(Mode::Yard);
        yard.click("See the whole shelf");
        yard.click("Animals");
        QVERIFY(yard.control("Invite Clover") && !yard.control("Invite Crème"));
        yard.click("All");
        for (const char* words : {"creme", "lu ana"}) {
            yard.type("Search by name or creator", words);
            QVERIFY(!yard.control("Invite Clover") && yard.control("Invite Crème"));
        }
        QTRY_COMPARE(lookFor(window->grabWindow()).where(), "0,0");
        yard.wait(320);
        QCOMPARE(lookFor(window->grabWindow()).where(), "0,1");
        QVERIFY(!filesBelow(yard.scratch.folders().thumbnails()).isEmpty());
        yard.type("Search by name or creator", "zebra");
        QVERIFY(yard.control("No pet matches."));
    }

    void aFriendGoesOutAndComesBack()
    {
        Yard yard;
        const Actor* actor = yard.bringOn("clover");
        yard.open(Mode::Yard);
        yard.click("Send Clover to the desktop");
        QTRY_VERIFY(!windowId("Petyard friend: Clover").isEmpty());
        QCOMPARE(yard.shell->app().cast()->count(), 0);
        yard.click("Call Clover back to the yard");
        QTRY_VERIFY(windowId("Petyard friend: Clover").isEmpty());

        yard.click("Desktop");
        yard.window()->close();
        QTRY_COMPARE(yard.shell->windows().mode(), Mode::Desktop);
        const auto body = [actor] { return actor->feet().toPoint() - QPoint(0, 40); };
        chooseFromMenu(body(), 2);
        QVERIFY(yard.control("Personality"));
        yard.click("Stay where I put them");
        QVERIFY(actor->stays());
        yard.window()->close();
        QTRY_COMPARE(yard.shell->windows().mode(), Mode::Desktop);
        chooseFromMenu(body(), 4);
        QCOMPARE(actor->place(), Place::Yard);
        QCOMPARE(yard.shell->windows().mode(), Mode::Yard);

        QSignalSpy finished(yard.shell.get(), &Shell::finished);
        yard.window()->close();
        QTRY_COMPARE(finished.size(), 1);
    }

    void theWindowOffersWhatTheTrayDoes()
    {
        Yard yard;
        const Actor* actor = yard.bringOn("clover");
        yard.open(Mode::Yard);
        yard.shell->say(actor->id(), "<b>Plain</b> words");
        QVERIFY(yard.control("<b>Plain</b> words"));
        yard.wait(5000);
        QVERIFY(!yard.control("<b>Plain</b> words"));

        yard.click("Desktop");
        yard.run("hide");
        yard.click("Desktop friends are hidden. Show them");
        QVERIFY(yard.stage().isInSight(*actor));
        yard.click("Settings");
        QVERIFY(yard.control("No compositor is running, so friends have hard edges."));
        yard.click("Hide desktop friends");
        QVERIFY(!yard.stage().isInSight(*actor));
        xdotool("mousemove 1300 20");
        yard.click("Bring them to this screen");
        QVERIFY(yard.stage().isInSight(*actor) && actor->feet().x() == 1300);
        for (const char* name : {"Seldom", "Hop onto title bars", "Show a tray icon", "Start at login"})
            yard.click(name);
        const QJsonValue now = yard.run("settings").value;
        QCOMPARE((QJsonArray{now["liveliness"], now["climb"], now["tray"], now["startAtLogin"]}),
                 (QJsonArray{"calm", false, false, true}));
    }

    void theEditorSavesEachChange()
    {
        Yard yard;
        const QString dot = yard.import(writePet(yard.scratch.path("dot"), wardrobePet()));
        yard.bringOn("clover");
        yard.open(Mode::Yard);
        yard.click("Edit Clover");
        QVERIFY(!yard.control("Realistic"));
        yard.type("Name", " ");
        yard.click("Done");
        QVERIFY(yard.control("A friend needs a name."));
        yard.type("Name", "Bean");
        yard.click("Senior");
        yard.type("What they call you", "Ro");
        yard.click("Size");
        yard.click("Change the look");
        yard.type("Search by name or creator", "dot");
        yard.click("Choose Dot");
        yard.click("Realistic");
        yard.type("Personality", "Hums.");
        yard.shell->quit();
        QTRY_COMPARE(yard.home->friends()[0].persona, "Hums.");

        const Friend pal = yard.home->friends()[0];
        QCOMPARE((QStringList{pal.name, pal.callMe, pal.pet}), (QStringList{"Bean", "Ro", dot}));
        QCOMPARE(pal.relation, Relation::Senior);
        QCOMPARE(pal.visualStyle, VisualStyle::Realistic);
        QCOMPARE(pal.size, 224);
    }

    void theEditorTriesOutfitsOnAndSetsTheTemper()
    {
        Yard yard;
        const Actor* actor =
            yard.bringOn(yard.import(writePet(yard.scratch.path("dot"), outfitPet({{"temper", "calm"}}))));
        yard.open(Mode::Yard);
        yard.click("Edit Dot");
        QVERIFY(yard.control("Takes it slowly, and likes to sit and watch."));
        yard.click("Sleepy");
        QCOMPARE(actor->temper(), Temper::Sleepy);
        QVERIFY(yard.control("Lies down often, and naps at any hour."));

        const auto previews = [&yard](Tint tint) {
            const QQuickItem* figure = yard.control("Preview of the outfit");
            return bool(
                lookFor(yard.window()->grabWindow(), tint, figure->mapRectToScene(figure->boundingRect()).toRect()));
        };
        const auto saved = [&yard](const char* key) { return yard.run("friends").value[0][key].toVariant(); };
        yard.click("Pyjamas <b>");
        QCOMPARE(saved("outfit"), "Pyjamas <b>");
        QTRY_VERIFY(previews(Tint::Summer));
        yard.control("Winter")->forceActiveFocus(Qt::TabFocusReason);
        QTRY_VERIFY(previews(Tint::Winter));
        QCOMPARE(saved("outfit"), "Pyjamas <b>");
        QVERIFY(!yard.control("Summer"));

        yard.run("set", {actor->id(), "pet=tabby"});
        const QString gone = "This look has no “Pyjamas <b>”. They will wear it again when it is back.";
        QVERIFY(yard.control(gone));
        yard.click("Everyday");
        QCOMPARE(saved("outfit"), "auto");
        QVERIFY(!yard.control(gone));
        yard.click("Crisp");
        QCOMPARE(saved("pixelArt"), true);
        yard.click("As drawn");
        QCOMPARE(saved("pixelArt"), "auto");
    }

    void goodbyeCanBeUndone()
    {
        Yard yard;
        const QString first = yard.bringOn("clover")->id();
        yard.bringOn("clover");
        yard.open(Mode::Yard);
        yard.click("Edit Clover");
        yard.click("Say goodbye");
        QVERIFY(yard.stage().actor(first) == nullptr);
        yard.click("Welcome Clover back");
        QVERIFY(yard.stage().actor(first) != nullptr);
    }

    void deletingForGoodAsksFirst()
    {
        Yard yard;
        yard.run("dismiss", {yard.invite("clover")});
        yard.open(Mode::Yard);
        yard.click("Delete Clover for good");
        yard.click("Keep");
        QCOMPARE(yard.home->friends().size(), 1);
        yard.click("Delete Clover for good");
        yard.click("Delete for good");
        QVERIFY(yard.home->friends().isEmpty());
    }

    void aParkedFriendHasAReasonAndAWayOut()
    {
        Yard yard;
        const QString id = yard.invite(yard.import(writePet(yard.scratch.path("dot"))));
        QVERIFY(QDir(yard.scratch.folders().importedPets()).removeRecursively());
        yard.run("set", {id, "size=100"});
        yard.open(Mode::Yard);
        QVERIFY(yard.control("Parked. The pet's folder is missing."));
        yard.click("Choose a new look for Dot");
        yard.click("Choose Clover");
        QTRY_VERIFY(yard.stage().actor(id) != nullptr);
    }

    void aPlayPetsSaveIsOfferedPreviewedAndReported()
    {
        Yard yard;
        writePlayPetsSave(QDir::homePath());
        yard.open(Mode::Yard);
        QTRY_VERIFY_WITH_TIMEOUT(yard.control("11 friends and 4 imported pets can come over."), 60'000);
        yard.click("No, thanks");
        QVERIFY(!yard.shell->app().offersPlayPets() && yard.home->friends().isEmpty());

        yard.click("Settings");
        yard.click("Bring friends from PlayPets…");
        QTRY_VERIFY_WITH_TIMEOUT(yard.control("Bring them over")->isEnabled(), 60'000);
        yard.click("Bring them over");
        QTRY_VERIFY_WITH_TIMEOUT(yard.control("11 friends and 4 imported pets came over."), 60'000);
        yard.click("Done");
        yard.click("Edit a");
        QVERIFY(yard.control("Closeness 236 of 500"));
    }

    void theSliderTurnsSoundUpAndSaysIfNothingCanPlayIt()
    {
        const QString mute = "Petyard finds nothing to play sound on.";
        Yard yard;
        yard.open(Mode::Yard);
        yard.click("Settings");
        yard.click("Sound");
        QCOMPARE(yard.home->settings().sound(), 50);
        QTest::keyClick(yard.window(), Qt::Key_Right);
        QCOMPARE(yard.home->settings().sound(), 55);
        QTRY_VERIFY_WITH_TIMEOUT(yard.control(mute), 30'000);

        yard.run("settings", {"sound=0"});
        QCOMPARE(yard.control("Sound")->property("value"), 0);
        QVERIFY(!yard.control(mute));
    }

    void settingsApplyAtOnce()
    {
        Yard yard;
        QQuickWindow* window = yard.open(Mode::Yard);
        yard.click("Settings");
        yard.click("Friends wander about");
        yard.click("Dark");
        yard.click("Scene: Spring day");
        yard.click("Winter");
        QVERIFY(!yard.home->settings().manners().wander);
        QCOMPARE(yard.home->season(), Season::Winter);
        QCOMPARE(window->grabWindow().pixelColor(2, 2), QColor("#23253a"));
    }

    void theMiniWindowIsRememberedAndNeverLost()
    {
        Yard yard;
        yard.open(Mode::Yard);
        yard.click("Mini window");
        QCOMPARE(yard.window()->title(), "Petyard Mini");
        QVERIFY(QTest::qWaitForWindowExposed(yard.window()));
        QVERIFY(yard.window()->flags().testFlag(Qt::WindowStaysOnTopHint));
        const QRect moved(50, 60, 300, 220);
        yard.window()->setGeometry(moved);
        QTRY_COMPARE(yard.home->settings().miniRect(), moved);
        yard.click("Open the yard");
        QCOMPARE(yard.open(Mode::Mini)->geometry(), moved);

        yard.run("settings", {"miniRect=9000,9000,300,220"});
        QTRY_VERIFY(yard.window()->geometry() != moved);
        QVERIFY(yard.window()->screen()->geometry().contains(yard.window()->geometry()));
        yard.click("Stop keeping on top");
        QVERIFY(!yard.window()->flags().testFlag(Qt::WindowStaysOnTopHint));
    }

    void bothProgramsFollowTheSystemsLanguage_data()
    {
        QTest::addColumn<QStringList>("variables");
        QTest::addColumn<QString>("words");
        QTest::newRow("LANG") << QStringList{"LANG=zh_CN.UTF-8"} << "多了一个参数";
        QTest::newRow("LC_ALL") << QStringList{"LANG=zh_CN.UTF-8", "LC_ALL=ja_JP.UTF-8"} << "余分な引数";
        QTest::newRow("LANGUAGE") << QStringList{"LANG=en_US.UTF-8", "LANGUAGE=ko"} << "불필요한 인수";
        QTest::newRow("English first") << QStringList{"LANG=ja_JP.UTF-8", "LANGUAGE=en:ja"} << "too many";
        QTest::newRow("untranslated") << QStringList{"LANG=fr_FR.UTF-8"} << "too many";
    }
    void bothProgramsFollowTheSystemsLanguage()
    {
        QFETCH(QStringList, variables);
        QFETCH(QString, words);
        const Scratch scratch;
        const QStringList environment = QStringList{"-uLC_ALL", "-uLC_MESSAGES", "-uLANGUAGE"} + variables;
        for (const QStringList& command : {QStringList{PETYARD_PROGRAM, "open"}, {PETYARD_PROGRAM "-shell"}}) {
            const Outcome outcome = runProgram("env", environment + command + QStringList{"yard", "more"});
            QVERIFY2(outcome.err.contains(words), qPrintable(outcome.err));
        }
    }

    void theWindowsAreTranslated_data()
    {
        QTest::addColumn<QStringList>("words");
        QTest::newRow("zh_CN") << QStringList{"小园丁", "图鉴", "尚未发现", "锦鲤"};
        QTest::newRow("ja") << QStringList{"庭いじり好き", "図鑑", "未発見", "ニシキゴイ"};
        QTest::newRow("ko") << QStringList{"정원사", "도감", "아직 못 찾았어요", "비단잉어"};
    }
    /// A string each from a pet's manifest, from QML, from a class in the namespace, and from the catalogue.
    void theWindowsAreTranslated()
    {
        QFETCH(QStringList, words);
        installTranslators(QLocale(QTest::currentDataTag()));
        const auto backToEnglish = qScopeGuard([] { installTranslators(QLocale::c()); });
        Yard yard;
        yard.open(Mode::Yard);
        QTRY_VERIFY(yard.control(words[0]));
        yard.window()->setProperty("panelOpen", true);
        yard.click(words[1]);
        QVERIFY(yard.control(words[2]));
        QCOMPARE(yard.home->catalog().find(Chapter::Fish, "koi")->name, words[3]);
        // It goes into a model's prompt.
        QVERIFY(yard.home->shelf().pet("clover")->description.startsWith("A ginger kitten"));
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"

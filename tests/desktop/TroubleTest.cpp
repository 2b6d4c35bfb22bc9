#include "support/Desk.h"
#include "support/Yard.h"

#include <QTest>

#include <linux/capability.h>
#include <sys/prctl.h>

using namespace petyard;
using namespace petyard::testing;

class TroubleTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareQt(); }

private slots:
    void aFailureWithNoWindowOpenComesInABubbleAndThenInTheYard()
    {
        Yard yard;
        const Actor* actor = yard.bringOn("clover");
        yard.run("set", {actor->id(), "place=desktop"});
        yard.run("hide");
        const Folders& folders = yard.scratch.folders();
        QDir(folders.backups()).removeRecursively();
        writeBytes(folders.backups(), "no folder");
        yard.clock.wall = yard.clock.wall.addDays(1);
        yard.wait(61'000);
        yard.home->autoBackups().wait();
        QCoreApplication::processEvents();
        QVERIFY(readBytes(folders.log()).contains("Cannot write a backup"));
        QCOMPARE(actor->speech(), "");

        yard.run("show");
        yard.wait(100);
        QVERIFY2(actor->speech().contains("Cannot write a backup"), qPrintable(actor->speech()));
        QVERIFY(!windowRect("Petyard bubble").isNull());
        yard.open(Mode::Yard);
        QVERIFY(yard.control("The backup failed") != nullptr);
    }

    void aStartFromTheMenuOnAReadOnlyFolderShowsWhy()
    {
        const Scratch scratch;
        const auto manager = startWindowManager();
        QFile::setPermissions(scratch.folders().data, QFile::ReadOwner | QFile::ExeOwner);
        QProcess launcher;
        // Root would write all the same.
        launcher.setChildProcessModifier([] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); });
        launcher.start(PETYARD_PROGRAM, {});
        QVERIFY(launcher.waitForFinished());
        QCOMPARE(launcher.exitCode(), 1);
        QVERIFY(!windowRect("Petyard cannot start").isNull());
        runProgram("wmctrl", {"-c", "Petyard cannot start"});
        QVERIFY(eventually([] { return windowId("Petyard cannot start").isEmpty(); }));
    }
};

QTEST_MAIN(TroubleTest)
#include "TroubleTest.moc"

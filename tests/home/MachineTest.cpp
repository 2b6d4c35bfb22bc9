#include "core/Battery.h"
#include "core/DesktopHelper.h"
#include "petfile/Launchers.h"
#include "support/Program.h"
#include "support/Scratch.h"

#include <QDir>

using namespace petyard;
using namespace petyard::testing;

/// What Petyard reads from the computer, and installs on it.
class MachineTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheComputersOwnBatteryCounts()
    {
        const Scratch scratch;
        const auto supply = [&scratch](const QString& name, const QByteArray& status, const QByteArray& scope) {
            writeBytes(scratch.path("power/" + name + "/type"), "Battery\n");
            writeBytes(scratch.path("power/" + name + "/status"), status + '\n');
            writeBytes(scratch.path("power/" + name + "/scope"), scope + '\n');
            return isOnBattery(scratch.path("power"));
        };
        QVERIFY(!supply("mouse", "Discharging", "Device"));
        QVERIFY(!supply("BAT0", "Charging", "System"));
        QVERIFY(supply("BAT0", "Discharging", "System"));
    }

    void theKWinScriptIsInstalledAndRemoved()
    {
        const Household house;
        QVERIFY(house.run("desktop-helper", {"install"}).error.contains("neither"));
        qputenv("XDG_CURRENT_DESKTOP", "KDE");
        const QJsonValue installed = house.run("desktop-helper", {"install"}).value;
        QVERIFY(installed["desktop"] == "kde" && installed["changed"] == true);
        QCOMPARE(filesBelow(installed["path"].toString()), (QStringList{"contents/code/main.js", "metadata.json"}));
        QCOMPARE(house.run("desktop-helper", {"install"}).value["changed"], false);
        QCOMPARE(house.run("desktop-helper", {"remove"}).value["changed"], true);
        QVERIFY(!QFileInfo::exists(installed["path"].toString()));
    }

    void gnomeGetsTheFormThatItsVersionTakes()
    {
        const Household house;
        qputenv("XDG_CURRENT_DESKTOP", "ubuntu:GNOME");
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", house.scratch.path("bin").toUtf8());
        const auto tool = [&house](const QString& name, const QByteArray& script) {
            writeBytes(house.scratch.path("bin/" + name), "#!/bin/sh\n" + script);
            QFile::setPermissions(house.scratch.path("bin/" + name),
                                  QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        };
        tool("gsettings", "[ $1 = get ] && echo \"['other@x']\" || echo \"$4\" > ~/enabled");
        for (const QByteArray version : {"43", "48"}) {
            tool("gnome-shell", "echo GNOME Shell " + version + ".2");
            const QString folder = house.run("desktop-helper", {"install"}).value["path"].toString();
            QCOMPARE(readBytes(folder + "/extension.js").contains("export {"), version == "48");
            QCOMPARE(QJsonDocument::fromJson(readBytes(folder + "/metadata.json"))["shell-version"][0].toString(),
                     version);
        }
        qputenv("PATH", path);
        QCOMPARE(readBytes(house.scratch.path("enabled")), "['other@x', 'helper@petyard.example']\n");
    }

    void aBundlesLauncherFollowsIt()
    {
        const Scratch scratch;
        Folders folders = scratch.folders();
        QCOMPARE(lastingProgram(folders, "petyard"), PETYARD_PROGRAM);
        for (const QString place : {"first", "it's $moved"}) {
            folders.share = scratch.path(place + "/share/petyard");
            writeBytes(folders.bundleMark(), "1");
            QVERIFY(keepLaunchers(folders));
            const Outcome absent = runProgram(lastingProgram(folders, "petyard"), {"--version"});
            QVERIFY(absent.code == 0 && absent.out.isEmpty() && absent.err.isEmpty());
            QVERIFY(QDir().mkpath(scratch.path(place + "/bin")) &&
                    QFile::link(PETYARD_PROGRAM, scratch.path(place + "/bin/petyard")));
            QVERIFY(runProgram(folders.launchers() + "/petyard", {"--version"}).out.startsWith("petyard "));
        }
    }
};

QTEST_GUILESS_MAIN(MachineTest)
#include "MachineTest.moc"

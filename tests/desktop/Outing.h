#pragma once

#include "support/Desk.h"
#include "support/Scratch.h"

#include <QJsonObject>

namespace petyard::testing {

/// The real app with the generated friend "Dot" on the desktop, in front of another program's maximised window.
/// The data row's name says how: "portable" for that back end, and "picom" under a compositor.
class Outing {
public:
    explicit Outing(const QStringList& settings = {"wander=false"})
    {
        const QString row = QTest::currentDataTag();
        if (row.contains("picom"))
            startCompositor();
        if (row.contains("portable"))
            qputenv("PETYARD_OVERLAY", "portable");
        behind.showMaximized();
        QVERIFY(eventually([this] { return behind.isActive() && behind.width() > 600; }));
        xdotool("mousemove 5 100");
        for (const QStringList& command :
             {QStringList{"import", writePet(scratch.path("dot"))},
              {"invite", "Dot"},
              {"set", "Dot", "place=desktop", "size=128"},
              QStringList{"settings", "timeOfDay=day", "weather=clear", "chatter=off"} + settings})
            QCOMPARE(runPetyard(command).code, 0);
        launch();
    }

    ~Outing()
    {
        if (app)
            QCOMPARE(app->readAllStandardError(), "");
    }
    Q_DISABLE_COPY_MOVE(Outing)

    void launch()
    {
        app.emplace(PETYARD_PROGRAM, QStringList{"open", "desktop"});
        QVERIFY(eventually([] { return onScreen().cell.row == 0; }));
    }

    void startCompositor()
    {
        compositor.emplace("picom", QStringList{"--config", "/dev/null", "--backend", "xrender"});
    }

    static QJsonDocument where() { return runPetyard({"where", "--json"}).json(); }
    static QJsonObject dot() { return where()["friends"][0].toObject(); }
    static QPoint feet() { return {dot()["x"].toInt(), dot()["y"].toInt()}; }

    /// Carries it by its middle, and lets go with a still hand.
    static void carryTo(QPoint target)
    {
        const QPoint middle = onScreen().box.center();
        xdotool(moveTo(middle) + "mousedown 1 sleep 0.1" + moveTo(middle - QPoint(0, 30)) + moveTo(target) +
                "sleep 0.3 mouseup 1");
    }

    static bool isAt(QPoint target) { return (onScreen().box.center() - target).manhattanLength() <= 2; }

    Scratch scratch;
    std::optional<Background> compositor;
    Neighbour behind;
    std::optional<Background> app;
};

inline void addRows(const QStringList& names)
{
    QTest::addColumn<bool>("unused");
    for (const QString& name : names)
        QTest::newRow(qPrintable(name)) << true;
}

} // namespace petyard::testing

#include "stage/Set.h"
#include "support/Packs.h"
#include "support/Zips.h"

#include <QPainter>
#include <QStringEncoder>

using namespace petyard;
using namespace petyard::testing;

namespace {

PetFiles operator+(PetFiles files, const PetFiles& more)
{
    files.insert(more);
    return files;
}

QByteArray inJapanese(QString xml)
{
    const QList<std::pair<QString, QString>> words{{"<Mascot", "<マスコット"},
                                                   {"/Mascot>", "/マスコット>"},
                                                   {"ActionList", "動作リスト"},
                                                   {"Action", "動作"},
                                                   {"Animation", "アニメーション"},
                                                   {"Pose", "ポーズ"},
                                                   {"Name=", "名前="},
                                                   {"BorderType", "枠"},
                                                   {"Type=", "種類="},
                                                   {"ImageAnchor", "基準座標"},
                                                   {"Image", "画像"},
                                                   {"Velocity", "移動速度"},
                                                   {"Duration", "長さ"},
                                                   {"Condition", "条件"},
                                                   {"Class", "クラス"},
                                                   {"Stay", "静止"},
                                                   {"Move", "移動"},
                                                   {"\"Floor", "\"地面"},
                                                   {"\"Wall", "\"壁"},
                                                   {"Stand", "立つ"},
                                                   {"Walk", "歩く"},
                                                   {"Sit", "座る"},
                                                   {"ClimbWall", "壁を登る"}};
    for (const auto& [english, japanese] : words)
        xml.replace(english, japanese);
    return xml.toUtf8();
}

QByteArray silence()
{
    return "RIFF" +
           QByteArray::fromHex("2c00000057415645666d74201000000001000100401f0000401f0000010008006461746108000000") +
           QByteArray(8, '\x80');
}

/// A friend of the pack on the desktop, at the size at which a pixel is a pixel.
struct Mascot {
    explicit Mascot(const PetFiles& files = shimejiPack()) : arrival(house, writePet(house.scratch.path("Dot"), files))
    {
        set.stage.cast({.id = "m", .size = naturalSizeOf(arrival.pet), .place = Place::Desktop}, arrival.shown);
        set.wait(1000);
        set.put(actor(), {600, 1040});
        set.wait(1000);
    }

    Actor& actor() const { return *set.stage.actor("m"); }
    QString frameShown() const
    {
        return arrival.frames(actor().pose().clip).split(' ').value(actor().pose().frameIndex);
    }
    QPointF anchor() const { return actor().pose().feet + actor().pose().anchorOffset; }

    Household house;
    Arrival arrival;
    Set set;
};

} // namespace

class ShimejiTest : public QObject {
    Q_OBJECT

private slots:
    void everyLayoutImports_data()
    {
        QTest::addColumn<PetFiles>("files");
        QTest::addColumn<QStringList>("names");
        const auto row = [](const char* name, const PetFiles& files, const QStringList& names = {"Dot"}) {
            QTest::newRow(name) << files << names;
        };
        const QByteArray actions = shimejiActions();
        const QByteArray other = shimejiActions(shimejiAction("Sit", "Stay", "40,9"));
        row("flat", shimejiPack() + PetFiles{{"img/icon.png", asPng(figure(50))}, {"conf/actions - Copy.xml", other}});
        row("image folder", shimejiFrames("image/") + PetFiles{{"conf/1.xml", actions}});
        row("named",
            shimejiFrames("img/A/") + shimejiFrames("img/B/") + shimejiFrames("img/unused/C/") +
                shimejiFrames("img/A/old/") +
                PetFiles{{"conf/actions.xml", actions},
                         {"img/icon.png", asPng(figure(50))},
                         {"img/Empty/notes.png", asPng(figure(50))}},
            {"A", "B"});
        row("own conf first",
            shimejiFrames("img/A/") + PetFiles{{"img/A/conf/actions.xml", actions},
                                               {"conf/A/actions.xml", other},
                                               {"conf/actions.xml", other}},
            {"A"});
        row("conf by name",
            shimejiFrames("img/A/") + PetFiles{{"conf/A/actions.xml", actions}, {"conf/actions.xml", other}}, {"A"});
        row("a character alone", shimejiFrames("A/") + PetFiles{{"A/conf/actions.xml", actions}}, {"A"});
        row("mascot", shimejiFrames("A.mascot/img/") + PetFiles{{"A.mascot/actions.xml", actions}}, {"A"});
        row("loose", shimejiFrames(""));
        row("loose in img", shimejiFrames("img/"));
        row("letter case",
            shimejiFrames("IMG/") + PetFiles{{"Conf/Actions.XML", QByteArray(actions).replace("shime", "Shime")}});
        row("japanese", shimejiFrames("img/") + PetFiles{{"conf/動作.xml", inJapanese(actions)}});
        row("japanese inside", shimejiFrames("img/") + PetFiles{{"conf/Actions.xml", inJapanese(actions)}});
        row("garbled name", shimejiFrames("img/") + PetFiles{{"conf/ô«ìý.xml", inJapanese(actions)}});
        row("utf-16", shimejiPack(QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(
                          QString::fromUtf8(actions).replace("UTF-8", "UTF-16"))));
        row("wrapped",
            shimejiFrames("a/b/c/img/A/") + PetFiles{{"a/b/c/conf/actions.xml", actions}, {"a/b/c/lib/jna.jar", "PK"}},
            {"A"});
    }

    void everyLayoutImports()
    {
        QFETCH(PetFiles, files);
        QFETCH(QStringList, names);
        const Household house;
        writeBytes(house.scratch.path("Dot.zip"), zipOf(entriesOf(files)));
        QStringList arrived;
        for (const QJsonValue result : house.run("import", {house.scratch.path("Dot.zip")}).value.toArray())
            arrived << result["name"].toString(result["findings"][0]["message"].toString());
        QCOMPARE(arrived, names);
        const Arrival first(house, writePet(house.scratch.path("Dot"), files));
        QCOMPARE(first.listed["format"], "shimeji");
        QCOMPARE(first.frames("sit"), "11");
        QVERIFY(first.frames("climb").startsWith("14 "));
        QCOMPARE(filesBelow(house.scratch.folders().staging()), QStringList());
    }

    void aZipOfTheWholeProgramFitsAndItsOldNamesAreRead()
    {
        const Household house;
        QList<ZipEntry> entries = entriesOf(shimejiFrames("img/"));
        entries << ZipEntry{"conf/~~~~.xml", inJapanese(shimejiActions())} << ZipEntry{"conf/^^^^.xml", "<a/>"};
        entries << ZipEntry{"jre/lib/modules", QByteArray(260 * mebibyte, 0)};
        for (int number = 0; number < 3000; ++number)
            entries.append({"src/" + QByteArray::number(number) + ".java", "class"});
        // Afterwards, since the writer would mark these Shift-JIS names as UTF-8.
        writeBytes(house.scratch.path("Dot.zip"), zipOf(entries, "zip:compression-level=1")
                                                      .replace("~~~~.xml", "\x93\xae\x8d\xec.xml")
                                                      .replace("^^^^.xml", "\x8d\x73\x93\xae.xml"));
        QCOMPARE(Arrival(house, house.scratch.path("Dot.zip")).frames("running-left"), "1 2 3");
    }

    void anyOfItsFilesOrFoldersStandsForThePack()
    {
        const Household house;
        const QString pack = writePet(house.scratch.path("pack"),
                                      shimejiFrames("img/A/") + PetFiles{{"conf/actions.xml", shimejiActions()}});
        for (const char* part : {"/img/A", "/img/A/shime7.png", "/conf/actions.xml"})
            QCOMPARE(Arrival(house, pack + part).frames("running-left"), "1 2 3");
    }

    void renamedActionsAreToldByClassBorderAndSpeed()
    {
        const Household house;
        QByteArray actions =
            shimejiActions(shimejiAction("Zoom", "Move", "7,2,-8") + shimejiAction("Sleep", "Stay", "8,9") +
                           shimejiAction("Loaf", "Stay", "30,9"));
        for (const char* name : {"Walk", "ClimbWall", "ClimbCeiling", "Pinched"})
            actions.replace('"' + QByteArray(name) + '"', "\"X" + QByteArray(name).toHex() + '"');
        actions.replace(
            "<Action Name=\"Sit\"",
            R"(<Action Name="Sit" Type="Sequence"><ActionReference Name="Sit"/><ActionReference Name="Loaf"/></Action><Action Name="Old")");
        const Arrival dot(house, writePet(house.scratch.path("Dot"), shimejiPack(actions)));
        const QStringList shown{
            dot.frames("running-right"), dot.frames("run"),   dot.frames("climb"), dot.frames("hang"),
            dot.frames("carried"),       dot.frames("sleep"), dot.frames("sit")};
        QCOMPARE(shown, (QStringList{"1 2 3", "7", "14 12", "25 23", "9 1 10", "8", "30"}));
        QCOMPARE(dot.times("running-left"), "240 240 120");
    }

    void ownAnimationsBecomeTricksWithSoundsAndCredit()
    {
        const Household house;
        const QString more = shimejiAction("BowAction", "Animate", "15,5 16,5")
                                 .replace("Image=\"/shime16", "Sound=\"/Ding.wav\" Volume=\"-20\" Image=\"/shime16") +
                             shimejiAction("Start", "Animate", "17,5") + shimejiAction("Whirl", "Stay", "18,5 19,5") +
                             shimejiAction("Peek", "Stay", "20,5", "Wall") + R"(
            <Action Name="BigSpin" Type="Sequence"><ActionReference Name="Start"/><ActionReference Name="Whirl" Duration="20"/><ActionReference Name="Stand"/></Action>
            <Action Name="Twin" Type="Embedded" Class="com.group_finity.mascot.action.Breed"><Animation><Pose Image="/shime42.png"/></Animation></Action>
            <Action Name="Shop" Type="OpenURL" URL="shop"/>)";
        const Arrival dot(
            house,
            writePet(
                house.scratch.path("pack"),
                shimejiPack(shimejiActions(more)) +
                    PetFiles{
                        {"conf/behaviors.xml",
                         R"(<Mascot><BehaviorList><Behavior Name="Spin" Action="BigSpin" Frequency="300"/><Behavior Name="BowAction" Frequency="20"/></BehaviorList></Mascot>)"},
                        {"conf/info.xml",
                         R"(<Mascot><Information><Name>Dot</Name><Artist Name="Ana" URL="ana"/></Information></Mascot>)"},
                        {"Sound/ding.wav", silence()},
                        {"licence.txt", "terms"},
                        {"readme.md", "Art by Ana"}}));
        QCOMPARE(dot.shown->look().tricks(), (QStringList{"big-spin", "bow"}));
        QCOMPARE(dot.frames("big-spin"), "17 18 19 18 19");
        QCOMPARE(dot.clip("big-spin").traits.weight, 300);
        const auto bow = std::ranges::find(dot.pet.wardrobe.actions.clips, QString("bow"), &ClipPlan::name);
        QCOMPARE(readBytes(bow->sound.file), silence());
        QVERIFY(bow->sound.delayMs == 200 && qFuzzyCompare(bow->sound.volume, 0.1));
        QCOMPARE(dot.pet.name + dot.pet.creator, "DotAna");
        QCOMPARE(licenceFilesIn(dot.pet.folder).size(), 2);
        QCOMPARE(dot.findings, "left-out Left out: breeding; opening links; scripts, which Petyard never runs; actions "
                               "that Petyard has no place for (Peek).\n");
    }

    void rightFacingArtIsUsedWhereItIsDrawn()
    {
        const Household house;
        const QByteArray actions =
            shimejiActions().replace("Image=\"/shime2.png\"", "Image=\"/shime2.png\" ImageRight=\"/shime40.png\"");
        const Arrival dot(house, writePet(house.scratch.path("Dot"),
                                          shimejiPack(actions) + PetFiles{{"img/shime11-r.png", asPng(figure(41))}}));
        QCOMPARE((QStringList{dot.frames("running-left"), dot.frames("running-right"), dot.frames("sit"),
                              dot.frames("sit-right")}),
                 (QStringList{"1 2 3", "1 40 3", "11", "41"}));
    }

    void framesOfTheStockMascotAndMissingOnesAreLeftOut()
    {
        const Household house;
        QImage stock = figure(1);
        QPainter painter(&stock);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(stock.rect(), Qt::white);
        painter.fillRect(50, 50, 8, 8, Qt::black);
        painter.end();
        PetFiles files = shimejiPack() + PetFiles{{"img/shime11.png", asPng(stock)}};
        files.remove("img/shime2.png");
        const Arrival dot(house, writePet(house.scratch.path("Dot"), files));
        QVERIFY(!dot.shown->look().draws("sit") && dot.findings.contains("white stock mascot (shime11.png)"));
        QCOMPARE(dot.frames("running-left"), "1 3");
        QVERIFY(dot.findings.contains(QRegularExpression("file-missing.*shime2.png")));
        files["img/shime1.png"] = asPng(stock);
        QVERIFY(Arrival(house, writePet(house.scratch.path("White"), files)).shown->look().draws("sit"));
    }

    void framesOfAnySizeStandOnTheirFeet()
    {
        const Household house;
        for (const int side : {64, 256, 516}) {
            for (const bool hasActions : {true, false}) {
                const PetFiles files = shimejiFrames("img/", {side, side}) +
                                       (hasActions ? PetFiles{{"conf/actions.xml", shimejiActions()}} : PetFiles());
                const Arrival dot(house,
                                  writePet(house.scratch.path(QString::number(side + (hasActions ? 1 : 0))), files));
                const QRectF body = dot.shown->look().body();
                QVERIFY2(std::abs(body.bottom()) < 4 && std::abs(body.center().x()) < 4 &&
                             std::abs(body.height() - 192) < 4,
                         qPrintable(QString::number(side)));
                QCOMPARE(dot.findings.contains("anchor-outside"), hasActions);
            }
        }
    }

    void aFaultIsNamed_data()
    {
        QTest::addColumn<QByteArray>("actions");
        QTest::addColumn<QString>("words");
        QTest::newRow("unclosed") << QByteArray("<Mascot>\n<ActionList>\n</Mascot>")
                                  << "^xml-syntax actions.xml: line 3";
        QTest::newRow("entities") << QByteArray(R"(<!DOCTYPE a [<!ENTITY b SYSTEM "notes.txt">]><Mascot>&b;</Mascot>)")
                                  << "^xml-syntax.*entities";
        QTest::newRow("deep") << QByteArray("<a>").repeated(50'000) << "^xml-syntax.*64 levels";
        QTest::newRow("huge") << QByteArray(5 * mebibyte, ' ') << "^file-too-big.*4 MiB";
        QTest::newRow("no poses") << QByteArray("<Mascot/>") << "^xml-syntax.*no action";
        QTest::newRow("outside") << shimejiActions().replace("/shime2.png", "/../../shime2.png") << "^path-outside";
    }

    void aFaultIsNamed()
    {
        QFETCH(QByteArray, actions);
        QFETCH(QString, words);
        const Household house;
        const Arrival dot(house, writePet(house.scratch.path("Dot"), shimejiPack(actions)));
        QVERIFY2(dot.findings.contains(QRegularExpression(words)), qPrintable(dot.findings));
        QCOMPARE(filesBelow(house.scratch.folders().staging()), QStringList());
    }

    void itsFeetGoAsEachFrameSays()
    {
        Mascot dot;
        QCOMPARE(dot.actor().scale() * dot.actor().look().body().height(), 120);
        dot.set.stage.start("m", behaviours::stepTo({100, 1040}));
        // Two cycles: 24 px, a rest, and 12 px.
        const Millis start = dot.actor().body().clipSince;
        for (const auto& [time, x] : {std::pair(240, 576), {480, 576}, {600, 564}, {1200, 528}}) {
            dot.set.clock.advanceTo(start + time);
            dot.set.stage.tick();
            QCOMPARE(qRound(dot.actor().feet().x()), x);
        }
    }

    void itsHandsMeetTheWallAndTheCeiling()
    {
        Mascot dot;
        QVERIFY(dot.set.stage.act("m", "climb"));
        QHash<QString, double> climbed;
        double height = 0;
        QSet<int> walls;
        QSet<int> ceilings;
        dot.set.wait(minute, [&] {
            const Pose& pose = dot.actor().pose();
            if (pose.clip == "climb" && !walls.isEmpty())
                climbed[dot.frameShown()] += height - pose.feet.y();
            // The art reaches 40 px to each side of the anchor, and 40 px above the ceiling's.
            if (pose.clip == "climb")
                walls << qRound(pose.box.translated(pose.feet).left());
            if (pose.clip == "hang")
                ceilings << qRound(pose.box.translated(pose.feet).top());
            height = pose.feet.y();
        });
        QCOMPARE(walls, QSet{-40});
        QCOMPARE(ceilings, QSet{-40});
        QVERIFY(climbed["12"] > 10 * climbed["14"]);
    }

    void itDanglesBehindTheHandAndThenStruggles()
    {
        Mascot dot;
        QPointF hand(600, 950);
        Grip grip(dot.set.stage, dot.actor(), hand);
        for (const auto& [way, frame] : {std::pair(QPointF(12, -8), "9"), {QPointF(-12, -8), "10"}, {QPointF(), "1"}}) {
            for (int step = 0; step < (way.isNull() ? 200 : 30); ++step) {
                dot.set.wait(16);
                grip.moveTo(hand += way);
            }
            QCOMPARE(dot.frameShown(), frame);
            QVERIFY(dot.actor().pose().warp.isNone() && distanceBetween(dot.anchor(), hand) < 1);
        }
        dot.set.wait(5000);
        QCOMPARE(dot.actor().pose().clip, "struggle");
    }

    void aHotspotAnswersWithItsOwnClipOnEitherSide()
    {
        const QString stand =
            shimejiAction("Stand", "Stay", "1,250")
                .replace("</Animation>",
                         R"(<Hotspot Shape="Ellipse" Origin="24,56" Size="20,20" Behavior="Sneeze"/></Animation>)");
        Mascot dot(shimejiPack(shimejiActions(stand + shimejiAction("Sneeze", "Animate", "15,9"))));
        dot.set.stage.setManners({.wander = false});
        for (const auto& [facesLeft, x, clip] :
             {std::tuple(true, -30, "sneeze"), {false, 30, "sneeze"}, {false, -30, "waving"}}) {
            dot.set.stage.start("m", behaviours::rest());
            dot.actor().body().facesLeft = facesLeft;
            dot.set.stage.tick();
            Grip(dot.set.stage, dot.actor(), dot.actor().feet() + QPointF(x, -62)).release();
            QCOMPARE(dot.actor().pose().clip, clip);
        }
    }

    void aTrickThatTravelsGoesAlong()
    {
        Mascot dot(shimejiPack(shimejiActions(shimejiAction("Roll", "Animate", "15,25,-2"))));
        QVERIFY(dot.set.stage.act("m", "roll"));
        dot.set.wait(1100);
        QVERIFY(std::abs(std::abs(dot.actor().feet().x() - 600) - 49) < 2);
    }
};

QTEST_GUILESS_MAIN(ShimejiTest)
#include "ShimejiTest.moc"

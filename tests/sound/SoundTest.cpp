#include "SoundServer.h"
#include "sound/Ambience.h"
#include "sound/Effects.h"
#include "sound/PlayerProcess.h"
#include "sound/Soundtrack.h"
#include "sound/Voice.h"
#include "support/Pets.h"
#include "support/Yard.h"

#include <QDataStream>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QStandardPaths>

using namespace petyard;
using namespace petyard::testing;

namespace {

constexpr QRectF lawnInView(158, 8, 988, 808);
constexpr int patienceMs = 30'000;

/// A tone at full scale, in two channels of 16 bits at 22,050 Hz.
QByteArray loudWave(int ms)
{
    const qint32 frames = 22'050 * ms / 1000;
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << 36 + 4 * frames;
    out.writeRawData("WAVEfmt ", 8);
    out << 16 << qint16(1) << qint16(2) << 22'050 << 4 * 22'050 << qint16(4) << qint16(16);
    out.writeRawData("data", 4);
    out << 4 * frames;
    for (int sample = 0; sample < 2 * frames; ++sample)
        out << static_cast<qint16>(32'767 * std::sin(0.1 * (sample >> 1)));
    return bytes;
}

/// Friends on a stage with a desktop. The yard is not on show.
struct Troupe : Household {
    Troupe()
    {
        run("settings", {"wander=false"});
        stage.setScreens({{{{0, 0, 1920, 1080}, {0, 0, 1920, 1080}}}, {}});
    }

    QString bringOn(const QString& pet) const
    {
        QString id = invite(pet);
        run("set", {id, "place=desktop"});
        if (!QTest::qWaitFor([&] { return stage.actor(id) != nullptr; }, patienceMs))
            qFatal("%s did not come", qPrintable(pet));
        return id;
    }

    /// Its trick `bow` has a sound.
    QString importBower() const
    {
        QJsonObject actions = actionsKey();
        actions["clips"] =
            QJsonObject{{"bow", QJsonObject{{"frames", QJsonArray{24, 25}}, {"loop", false}, {"sound", "a bow.wav"}}}};
        PetFiles files = actionsPet({{"actions", actions}});
        files["a bow.wav"] = loudWave(300);
        return import(writePet(scratch.path("dot"), files));
    }

    void tell(const QString& id, const Event& event)
    {
        stage.actor(id)->tell(event);
        stage.tick();
    }

    void wait(Millis duration) { letTimePass(clock, stage, duration); }

    Worker worker;
    LookCache looks{scratch.folders().frames(), worker};
    Stage stage{clock, 1, shippedLawn(scratch.folders())};
    StageSync sync{*home, stage, looks};
};

/// Notes what it is asked to play. A file that is not there fails the test.
struct Ear : Loudspeaker {
    void play(const Cue& cue) override
    {
        heard.append(named(cue));
        last = cue;
    }
    void playSolo(const Cue& cue) override { solo = named(cue); }
    void loop(const Cue& cue) override { looping = named(cue); }

    QString take() { return std::exchange(heard, {}).join(' '); }

    static QString named(const Cue& cue)
    {
        QTest::qVerify(cue.file.isEmpty() || QFile::exists(cue.file), "exists", qPrintable(cue.file), __FILE__,
                       __LINE__);
        return cue.file.contains("/voices/") ? cue.file.section('/', -2).chopped(4) : QFileInfo(cue.file).baseName();
    }

    QStringList heard;
    Cue last;
    QString solo;
    QString looping;
};

bool hasPulseAudio()
{
    return !QStandardPaths::findExecutable("pulseaudio").isEmpty() &&
           !QStandardPaths::findExecutable("parec").isEmpty();
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void theSettingIsAVolumeThatStartsAtZero()
    {
        Household house;
        QCOMPARE(house.run("settings").value["sound"], QJsonValue(0));
        QCOMPARE(house.run("settings", {"sound=100"}).value["sound"], QJsonValue(100));
        for (const QString wrong : {"101", "-1", "loud", "", "0.5", "99999999999"})
            QVERIFY2(house.run("settings", {"sound=" + wrong}).error.contains("0 (off) to 100"), qPrintable(wrong));
        house.reopen();
        QCOMPARE(house.home->settings().sound(), 100);
    }

    void eachEventHasItsSound()
    {
        Troupe troupe;
        const QString id = troupe.bringOn(troupe.importBower());
        troupe.wait(3000);
        Ear ear;
        const Effects effects(*troupe.home, troupe.stage, ear);
        const Species fish{.chapter = Chapter::Fish};
        const Species bug{.chapter = Chapter::Bugs};
        const QList<std::pair<Event, QString>> sounds{
            {events::Patted{}, "pat other/glad"}, {events::Stroked{}, "stroke other/content"},
            {events::Poked{}, "poke other/oh"},   {events::Pestered{}, "other/hmph"},
            {events::Greeted{}, "other/hello"},   {events::Spoke{5}, "other/say"},
            {events::Spoke{200}, "other/tell"},   {events::Landed{0.1}, "land"},
            {events::Landed{1}, "thump"},         {events::Played{}, "kick"},
            {events::Munched{}, "munch"},         {events::Snacked{}, "other/glad"},
            {events::Poured{}, "pour"},           {events::Caught{&fish}, "catch-fish"},
            {events::Caught{&bug}, "catch-bug"},  {events::PastimeChanged{}, ""}};
        for (const auto& [event, sound] : sounds) {
            troupe.wait(3000);
            ear.take();
            troupe.tell(id, event);
            QCOMPARE(ear.take(), sound);
        }
        emit troupe.stage.toys().bounced(0.5);
        QCOMPARE(ear.take(), "bounce");
        troupe.stage.pickUp(id);
        QCOMPARE(ear.take(), "lift");

        for (const double x : {200, 1700}) {
            troupe.wait(1000);
            troupe.stage.dragTo(id, {x, 500});
            troupe.tell(id, events::Poked{});
            QVERIFY(x < 960 ? ear.last.pan < -0.2 : ear.last.pan > 0.2);
        }
    }

    void aBiteIsHeard()
    {
        Troupe troupe;
        const QString id = troupe.bringOn(troupe.importBower());
        troupe.stage.setYardView(lawnInView);
        troupe.run("set", {id, "place=yard"});
        Pastimes pastimes(*troupe.home, troupe.stage);
        Ear ear;
        const Effects effects(*troupe.home, troupe.stage, ear);
        QVERIFY(pastimes.startFishing(id));
        for (int step = 0; step < 1000 && pastimes.line() != YardPlay::Line::Biting; ++step) {
            QVERIFY(!ear.heard.contains("bite"));
            troupe.wait(100);
        }
        QVERIFY(ear.heard.contains("bite"));
    }

    void everyCompanionHasAWholeVoiceOfItsOwn()
    {
        const Household house;
        const QString voices = house.scratch.folders().sounds() + "/voices";
        QList<Pet> pets = house.home->shelf().builtins();
        QCOMPARE(pets.size(), 10);
        for (const Group group : {Group::People, Group::Animals, Group::Other})
            pets.append({.id = "pip", .group = group});
        QSet<QByteArray> hellos;
        for (const Pet& pet : std::as_const(pets)) {
            const Voice voice = voiceOf({}, pet, voices);
            QCOMPARE(filesBelow(voice.folder), filesBelow(voices + "/other"));
            hellos.insert(readBytes(voice.folder + "/hello.ogg"));
            QVERIFY(voiceOf({.size = 256}, pet, voices).pitch < voice.pitch);
        }
        QCOMPARE(hellos.size(), pets.size());
    }

    void whoeverIsOutOfSightIsSilent()
    {
        Troupe troupe;
        const QString id = troupe.bringOn(troupe.importBower());
        troupe.wait(3000);
        Ear ear;
        const Effects effects(*troupe.home, troupe.stage, ear);
        QVERIFY(troupe.stage.act(id, "bow"));
        QCOMPARE(ear.solo, "a bow");
        troupe.tell(id, events::Patted{});
        QCOMPARE(ear.take(), "pat");

        troupe.run("settings", {"hidden=true"});
        QCOMPARE(ear.solo, "");
        troupe.tell(id, events::Poked{});
        emit troupe.stage.toys().bounced(1);
        troupe.run("settings", {"hidden=false"});
        troupe.run("set", {id, "place=yard"});
        troupe.tell(id, events::Poked{});
        QCOMPARE(ear.take(), "");

        troupe.stage.setYardView(lawnInView);
        ear.take();
        troupe.tell(id, events::Poked{});
        QCOMPARE(ear.take(), "poke other/oh");
    }

    void aCrowdMakesNoDinAndTheUserIsStillAnswered()
    {
        Troupe troupe;
        const QString pet = troupe.importBower();
        QStringList crowd;
        while (crowd.size() < 12)
            crowd.append(troupe.bringOn(pet));
        troupe.wait(3000);
        Ear ear;
        const Effects effects(*troupe.home, troupe.stage, ear);
        for (const QString& id : std::as_const(crowd))
            troupe.tell(id, events::Landed{1});
        QCOMPARE(ear.take(), "thump");

        for (int round = 0; round < 120; ++round) {
            for (const Event& event : {Event(events::Landed{1}), Event(events::Greeted{}), Event(events::Spoke{9})})
                troupe.tell(crowd[round % crowd.size()], event);
            troupe.wait(500);
        }
        QVERIFY2(ear.heard.size() >= 15 && ear.heard.size() <= 26, qPrintable(ear.heard.join(' ')));
        QVERIFY(ear.last.gain < 0.6);
        ear.take();
        troupe.stage.pat(crowd.first());
        QVERIFY(ear.take().contains("pat other/glad"));
    }

    void theFarmSoundsLikeItsOwnSeasonAndItsAnimals()
    {
        Troupe troupe;
        Ear ear;
        const Ambience ambience(*troupe.home, troupe.stage, ear);
        const Effects effects(*troupe.home, troupe.stage, ear);
        troupe.stage.setFarmAir({{.season = Season::Autumn}, {"cow"}});
        troupe.stage.soundOnFarm("coins");
        QCOMPARE(ear.looping + ear.take(), "");
        troupe.stage.setFarmShown(true);
        troupe.stage.soundOnFarm("coins");
        QCOMPARE(ear.looping + ' ' + ear.take(), "leaves coins");
        troupe.wait(300'000);
        QVERIFY(ear.heard.contains("cow"));
        troupe.stage.setFarmShown(false);
        QCOMPARE(ear.looping, "");
    }

    void theYardSoundsLikeItsSeasonWhileItIsOnShow()
    {
        Troupe troupe;
        Ear ear;
        const Ambience ambience(*troupe.home, troupe.stage, ear);
        troupe.wait(60'000);
        QCOMPARE(ear.looping + ear.take(), "");

        troupe.stage.setYardView(lawnInView);
        QMap<QString, QString> scenes;
        for (const QString& season : namesOf<Season>()) {
            for (const QString& time : namesOf<TimeOfDay>()) {
                for (const QString& weather : namesOf<Weather>()) {
                    troupe.run("settings", {"season=" + season, "timeOfDay=" + time, "weather=" + weather});
                    troupe.wait(300'000);
                    QVERIFY(ear.heard.size() >= 12 && ear.heard.size() <= 51);
                    ear.heard.removeDuplicates();
                    ear.heard.sort();
                    scenes[QStringList{season, time, weather}.join(' ')] = ear.looping + ": " + ear.take();
                }
            }
        }
        QVERIFY(scenes["spring day clear"].startsWith("breeze: "));
        QVERIFY(scenes["summer night clear"].startsWith("crickets: "));
        QVERIFY(scenes["autumn evening clear"].startsWith("leaves: "));
        QCOMPARE(scenes["winter day rain"], "rain: drip");
        QCOMPARE(scenes["winter night snow"], "wind: chime");

        troupe.stage.setYardView({});
        troupe.wait(60'000);
        QCOMPARE(ear.looping + ear.take(), "");
    }

    void havingNoDeviceOrNoPlayerIsNoError()
    {
        QTest::failOnWarning(QRegularExpression(".*"));
        Troupe troupe;
        Soundtrack soundtrack(*troupe.home, troupe.stage);
        QSignalSpy muted(&soundtrack, &Soundtrack::muted);
        QCOMPARE(troupe.run("settings", {"sound=50"}).code, Reply::Success);
        QTRY_COMPARE_WITH_TIMEOUT(muted.size(), 1, patienceMs);
        QCOMPARE(muted[0][0], true);
        QVERIFY(troupe.home->troubles().logged().isEmpty());

        PlayerProcess missing(troupe.scratch.path("nothing"));
        QSignalSpy answered(&missing, &PlayerProcess::answered);
        missing.play({"pat.ogg"});
        QTRY_COMPARE_WITH_TIMEOUT(answered.size(), 1, patienceMs);
        QCOMPARE(answered[0][0], false);
        missing.play({"pat.ogg"});
        QTRY_VERIFY(missing.findChildren<QProcess*>().isEmpty());
        QCOMPARE(answered.size(), 1);
    }

    void aRealServerHearsAPatAndIsThenLeftAlone()
    {
        if (!hasPulseAudio())
            QSKIP("Needs packaging/install-packages.sh sound-server");
        Troupe troupe;
        const QString id = troupe.bringOn(troupe.importBower());
        troupe.wait(3000);
        SoundServer server(troupe.scratch);
        troupe.run("settings", {"sound=100"});
        const Soundtrack soundtrack(*troupe.home, troupe.stage);
        QCOMPARE(server.streams(), 0);

        troupe.stage.pat(id);
        QTRY_VERIFY_WITH_TIMEOUT(server.peak() > 0.1F, patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(server.streams(), 0, patienceMs);

        server.forget();
        troupe.stage.setYardView(lawnInView);
        QTRY_VERIFY_WITH_TIMEOUT(server.peak() > 0.003F, patienceMs);
        troupe.wait(2000);
        QVERIFY(troupe.stage.act(id, "bow"));
        QTRY_VERIFY_WITH_TIMEOUT(server.peak() > 0.2F, patienceMs);
        QCOMPARE(server.streams(), 1);
        troupe.run("settings", {"sound=0"});
        QTRY_COMPARE_WITH_TIMEOUT(server.streams(), 0, patienceMs);

        const QByteArray mapped = readBytes("/proc/self/maps");
        QVERIFY(mapped.contains("libQt6Core"));
        for (const char* library : {"libSDL", "libpulse", "libasound", "libsndfile"})
            QVERIFY2(!mapped.contains(library), library);
    }

    void thePlayerKeepsToTheVolumeAndSurvivesBadFiles()
    {
        if (!hasPulseAudio())
            QSKIP("Needs packaging/install-packages.sh sound-server");
        const Scratch scratch;
        SoundServer server(scratch);
        writeBytes(scratch.path("loud.wav"), loudWave(300));
        writeBytes(scratch.path("empty.wav"), loudWave(0));
        writeBytes(scratch.path("cut.wav"), loudWave(300).first(30));
        writeBytes(scratch.path("slow.wav"), loudWave(300).replace(24, 4, QByteArray("\1\0\0\0", 4)));

        PlayerProcess player(scratch.folders().soundPlayer());
        player.setVolume(25);
        for (const char* name : {"empty.wav", "cut.wav", "slow.wav", "gone.wav", "loud.wav"})
            player.play({scratch.path(name)});
        QTRY_VERIFY_WITH_TIMEOUT(server.peak() > 0.03F, patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(player.findChildren<QProcess*>().isEmpty(), patienceMs);
        // An eighth of the highest peak that a file may have.
        QVERIFY2(server.peak() < 0.05F, qPrintable(QString::number(server.peak())));
    }
};

QTEST_GUILESS_MAIN(SoundTest)
#include "SoundTest.moc"

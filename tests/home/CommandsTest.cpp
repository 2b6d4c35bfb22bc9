#include "home/friends/FriendCommands.h"
#include "home/pets/ClipCache.h"
#include "support/Pets.h"
#include "support/Scratch.h"

using namespace petyard;
using namespace petyard::testing;

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void eachInvitationIsItsOwnFriend()
    {
        Household house;
        QCOMPARE(house.run("invite", {"clover"}).value["name"], "Clover");
        QCOMPARE(house.run("invite", {"CLOVER"}).value["name"], "Clover 2");
        QCOMPARE(house.run("set", {"clover 2", "size=200"}).value["size"], 200);
        QCOMPARE(house.run("friends").value[0]["size"], 128);

        house.run("invite", {"clover"}, {{"name", "Clover"}});
        const Reply reply = house.run("dismiss", {"Clover"});
        QCOMPARE(reply.code, Reply::Refused);
        QVERIFY(reply.error.contains(house.home->friends()[2].id));
    }

    void whatIsSetSurvivesGoodbyeAndRestart()
    {
        Household house;
        const QString id = house.invite("clover");
        const QString name = "Bob'); DROP TABLE friends;-- %1 <b>=";
        const QJsonValue set =
            house
                .run("set", {id, "name=" + name, "relation=Junior", "callMe=집사", "persona=a\nb", "size=64",
                             "place=desktop", "agents=mcp, claude", "outfit=Winter", "temper=SLEEPY", "pixelArt=false"})
                .value;
        QCOMPARE(set["name"], name);
        QCOMPARE(set["relation"], "junior");
        QCOMPARE((QJsonArray{set["outfit"], set["temper"], set["pixelArt"]}), (QJsonArray{"winter", "sleepy", false}));
        QCOMPARE(set["agents"], (QJsonArray{"claude", "mcp"}));

        QCOMPARE(house.run("dismiss", {name}).code, Reply::Success);
        house.reopen();
        QCOMPARE(house.run("friends").value, QJsonArray());
        QCOMPARE(house.run("friends", {}, {{"all", true}}).value[0]["dismissed"], true);
        QCOMPARE(house.run("welcome-back", {name}).value, set);
    }

    void aRefusalChangesNothing_data()
    {
        QTest::addColumn<QString>("change");
        for (const char* change : {"size=63", "size=385", "size=big", "name= ", "place=moon", "relation=boss",
                                   "pet=nobody", "visualStyle=realistic", "agents=hal", "colour=red", "outfit=Pyjamas",
                                   "outfit=", "temper=grumpy", "pixelArt=yes"})
            QTest::newRow(change) << change;
        QTest::newRow("long name") << "name=" + QString(81, 'x');
        QTest::newRow("81 emoji") << "name=" + QString("🐈").repeated(81);
        QTest::newRow("one endless character") << "name=a" + QString(5000, QChar(0x301));
        QTest::newRow("invisible name") << "name=\u200B\u3164 \u2800";
    }

    void aRefusalChangesNothing()
    {
        QFETCH(QString, change);
        Household house;
        const QString id = house.invite("clover");
        const QJsonValue before = house.run("friends").value;
        QCOMPARE(house.run("set", {id, "callMe=Ro", change}).code, Reply::Refused);
        QCOMPARE(house.run("friends").value, before);
    }

    void everyLimitCountsAnEmojiAsOneCharacter()
    {
        Household house;
        const QString id = house.invite("clover");
        house.run("farm", {"open"});
        house.run("farm", {"buy", "hen"}, {{"name", "Dot"}});
        const QString hen = house.run("farm", {"pets"}).value[1]["id"].toString();
        const auto emoji = [](int count) { return QString("👩\u200D🌾").repeated(count); };
        const auto add = [&house](const QString& name, const QString& model) {
            return house.run("provider", {"add", name},
                             {{"type", "ollama"}, {"url", "http://models.invalid"}, {"model", model}});
        };
        for (const int over : {1, 0}) {
            const auto code = over > 0 ? Reply::Refused : Reply::Success;
            QCOMPARE(house.run("set", {id, "name=" + emoji(80 + over)}).code, code);
            QCOMPARE(house.run("set", {id, "callMe=" + emoji(80 + over)}).code, code);
            QCOMPARE(house.run("set", {id, "persona=" + emoji(4000 + over)}).code, code);
            QCOMPARE(house.run("chat", {id, emoji(4000 + over)}).code, code);
            QCOMPARE(house.run("farm", {"name", hen, emoji(80 + over)}).code, code);
            QCOMPARE(add(emoji(80 + over), "m").code, code);
            QCOMPARE(add("p", emoji(200 + over)).code, code);
            QCOMPARE(house.run("status", {"done", emoji(200 + over)}).error.contains("200 characters"), over > 0);
        }
        QCOMPARE(house.run("friends").value[0]["name"], emoji(80));
        const QString pet = house.import(writePet(house.scratch.path("a"), plainPet({{"displayName", emoji(90)}})));
        QCOMPARE(house.run("invite", {pet}).value["name"], emoji(78) + " 2");
    }

    void aNameThatCannotBeSeenIsNoName()
    {
        Household house;
        const QString blank = "\u200B\u3164\uFE0F";
        QCOMPARE(house.run("invite", {"clover"}, {{"name", blank}}).error, "A friend needs a name.");
        QCOMPARE(house.run("set", {house.invite("clover"), "callMe=" + blank}).value["callMe"], "");
        QVERIFY(
            house
                .run("provider", {"add", blank}, {{"type", "ollama"}, {"url", "http://models.invalid"}, {"model", "m"}})
                .error.contains("needs a name"));

        house.run("farm", {"open"});
        house.run("farm", {"buy", "hen"}, {{"name", blank}});
        const QString hen = house.run("farm", {"pets"}).value[1]["name"].toString();
        QVERIFY(hen.contains(QRegularExpression("^[A-Z]")));
        QCOMPARE(house.run("farm", {"name", hen, blank}).error, "A name cannot be empty.");

        const auto nameOfPet = [&house](const QString& folder, const QJsonObject& manifest) {
            return house.run("import", {writePet(house.scratch.path(folder), plainPet(manifest))}).value[0]["name"];
        };
        QCOMPARE(nameOfPet("a", {{"displayName", blank}, {"name", "Bo"}}), "Bo");
        QCOMPARE(nameOfPet("b", {{"displayName", QString(80, QChar(0x2800)) + 'x'}, {"id", "cy"}}), "cy");
        QCOMPARE(nameOfPet("Di", {{"displayName", blank}, {"id", blank}}), "Di");
        QCOMPARE(nameOfPet(blank, {{"displayName", blank}, {"id", blank}}), "Pet");
    }

    void onlyADismissedFriendCanBeDeleted()
    {
        Household house;
        const QString id = house.invite("clover");
        house.run("set", {id, "agents=codex"});
        QCOMPARE(house.run("forget", {id}).code, Reply::Refused);
        house.run("dismiss", {id});
        QCOMPARE(house.run("forget", {id}).code, Reply::Success);
        house.reopen();
        QVERIFY(house.home->friends().isEmpty());
        QVERIFY(house.home->database().query("SELECT * FROM agents")->isEmpty());
    }

    void twoFriendsOfOnePetDifferFreely()
    {
        Household house;
        const QString pet = house.import(writePet(house.scratch.path("dot"), wardrobePet()));
        house.invite(pet);
        house.run("set", {house.invite(pet), "visualStyle=realistic"});
        const auto worn = [&house](const QString& season) {
            house.run("settings", {"season=" + season});
            QStringList files;
            for (const int index : {0, 1}) {
                for (const char* key : {"sheet", "portrait"})
                    files << QFileInfo(house.run("friends").value[index][key].toString()).baseName();
            }
            return files.join(' ');
        };
        QCOMPARE(worn("spring"), "spritesheet face real real-face");
        QCOMPARE(worn("summer"), "summer face real real-face");
        QCOMPARE(worn("winter"), "winter face cold real-face");
    }

    void anOutfitGoesBeforeTheSeasonAndOutlastsItsFile()
    {
        Household house;
        const QString pet = house.import(writePet(house.scratch.path("dot"), outfitPet()));
        const QString id = house.invite("clover");
        house.run("settings", {"season=winter"});
        const auto worn = [&](const QStringList& changes) {
            const QJsonValue pal = house.run("set", QStringList{id} + changes).value;
            return pal["outfit"].toString() + ": " + QFileInfo(pal["sheet"].toString()).baseName();
        };
        QCOMPARE(worn({"outfit=summer"}), "summer: summer");
        QCOMPARE(worn({"outfit=autumn"}), "autumn: spritesheet");
        QCOMPARE(worn({"outfit=auto"}), "auto: winter");
        QCOMPARE(worn({"outfit=pyjamas <B>", "pet=" + pet}), "Pyjamas <b>: pyjamas");
        QVERIFY(house.run("set", {id, "outfit=Gown"}).error.endsWith("autumn, winter, Pyjamas <b>."));

        QCOMPARE(worn({"pet=clover"}), "Pyjamas <b>: winter");
        const QString file = house.scratch.folders().importedPets() + '/' + pet + "/pyjamas.png";
        QVERIFY(QFile::remove(file));
        QCOMPARE(worn({"pet=" + pet}), "Pyjamas <b>: winter");
        writeBytes(file, sheetPng());
        house.reopen();
        QCOMPARE(worn({"size=100"}), "Pyjamas <b>: pyjamas");
    }

    void aTemperIsThePetsUntilOneIsChosen()
    {
        Household house;
        const QString id = house.invite("mochi");
        const auto temperAfter = [&](const QString& change) { return house.run("set", {id, change}).value["temper"]; };
        QCOMPARE(temperAfter("size=100"), "sleepy");
        QCOMPARE(temperAfter("pet=tabby"), "playful");
        QCOMPARE(temperAfter("temper=calm"), "calm");
        QCOMPARE(temperAfter("pet=mochi"), "calm");
        QCOMPARE(temperAfter("temper=auto"), "sleepy");
        QCOMPARE(temperAfter("pet=" + house.import(writePet(house.scratch.path("dot")))), "calm");

        // These are pinned, so that no update changes anyone's temper.
        QStringList unstated;
        for (const char* name : {"Bo", "Cy", "Di", "Ed", "두부"})
            unstated << nameOf(temperOf(Pet{.name = name}));
        QCOMPARE(unstated.join(' '), "playful sleepy curious sleepy curious");
        for (const Pet& pet : house.home->shelf().all())
            QCOMPARE(pet.temper.has_value(), pet.builtin);
    }

    void anAgentHasOneFriend()
    {
        Household house;
        house.run("set", {house.invite("clover"), "agents=codex,claude"});
        house.run("set", {house.invite("clover"), "agents=codex"});
        QCOMPARE(house.run("friends").value[0]["agents"], QJsonArray{"claude"});
        QCOMPARE(house.run("friends").value[1]["agents"], QJsonArray{"codex"});
    }

    void noLookChangesARelationship()
    {
        Household house;
        const QString child = house.import(writePet(house.scratch.path("child"), plainPet({{"partner", false}})));
        QCOMPARE(house.run("set", {house.invite(child), "relation=partner"}).code, Reply::Refused);
        const QString id = house.invite(house.import(writePet(house.scratch.path("dot"), wardrobePet())));
        QCOMPARE(house.run("set", {id, "relation=partner", "visualStyle=realistic"}).code, Reply::Success);
        QCOMPARE(house.run("set", {id, "pet=" + child}).code, Reply::Refused);
        const QJsonValue changed = house.run("set", {id, "pet=clover"}).value;
        QCOMPARE(changed["relation"], "partner");
        QCOMPARE(changed["visualStyle"], "illustrated");
    }

    void aFriendWithoutItsPetIsParkedWhole()
    {
        Household house;
        const QString pet = house.import(writePet(house.scratch.path("dot")));
        const QString id = house.invite(pet);
        QVERIFY(QDir(house.scratch.folders().importedPets() + '/' + pet).removeRecursively());
        const QJsonValue parked = house.run("friends").value[0];
        QCOMPARE(parked["parked"], true);
        QVERIFY(parked["sheet"].isNull());
        QVERIFY(parked["parkedReason"].toString().contains("missing"));
        const QJsonValue back = house.run("set", {id, "pet=clover"}).value;
        QCOMPARE(back["parked"], false);
        QCOMPARE(back["name"], "Dot");
    }

    void damageBehindASoundHeaderShowsWithNoAppRunning()
    {
        Household house;
        const QString pet = house.import(writePet(house.scratch.path("dot"), wardrobePet()));
        house.invite(pet);
        house.run("settings", {"season=winter"});
        for (const char* file : {"/winter.png", "/spritesheet.png"})
            writeBytes(house.scratch.folders().importedPets() + '/' + pet + file, sheetPng().first(2000));
        QVERIFY(house.run("friends").value[0]["parkedReason"].toString().startsWith("spritesheet.png"));
        writeBytes(house.scratch.folders().importedPets() + '/' + pet + "/spritesheet.png", sheetPng());
        QVERIFY(house.run("friends").value[0]["sheet"].toString().endsWith("/spritesheet.png"));
    }

    void aSheetIsDecodedAgainOnlyWhenItHasChanged()
    {
        Household house;
        const QString id = house.invite(house.import(writePet(house.scratch.path("dot"))));
        const Attire worn = *house.home->attire(*house.home->findFriend(id));
        QVERIFY(!rememberedClips(house.scratch.folders(), worn));
        QCOMPARE(house.run("friends").value[0]["parked"], false);
        QVERIFY(rememberedClips(house.scratch.folders(), worn));

        const QJsonValue listed = house.run("pets").value.toArray().last();
        const QStringList clips = listed["clips"].toVariant().toStringList();
        QVERIFY(clips.contains("idle") && clips.contains("waving") && !clips.contains("sleep"));
        QCOMPARE(listed["outfits"], QJsonArray());
        QCOMPARE(listed["pixelArt"], false);
        QCOMPARE(listed["temper"], "calm");
        QCOMPARE(listed["format"], "codex");

        writeBytes(worn.sheet, sheetPng().first(2000));
        QCOMPARE(house.run("pets").value.toArray().last()["clips"], QJsonArray());
        QCOMPARE(house.run("friends").value[0]["parked"], true);
    }

    void aTypedRequestHasTheRulesOfItsVerb()
    {
        Household house;
        const Context context{house.home.get()};
        const Result<Friend> pal = perform(context, InviteFriend{"clover", "Bean"});
        QVERIFY(pal && perform(context, EditFriend{"bean", {.place = Place::Desktop}}));
        QCOMPARE(house.run("friends").value[0]["place"], "desktop");
        QCOMPARE(perform(context, EditFriend{pal->id, {.size = 1}}).error().message,
                 house.run("set", {"Bean", "size=1"}).error);
        QVERIFY(house.run("set", {"Nobody", "place=moon"}).error.startsWith("There is no friend"));
        QVERIFY(house.run("set", {"Bean", "place=moon", "name="}).error.startsWith("A friend needs a name"));
    }

    void settingsAreCheckedAndKept()
    {
        Household house;
        house.clock.wall.setDate({2026, 12, 25});
        QCOMPARE(house.run("settings", {"season=summer", "wander=false"}).code, Reply::Success);
        for (const char* bad : {"season=monsoon", "volume=3", "miniRect=1,2,3"})
            QCOMPARE(house.run("settings", {"theme=dark", bad}).code, Reply::Refused);
        house.reopen();
        const QJsonValue settings = house.run("settings").value;
        QCOMPARE(settings["theme"], "light");
        QCOMPARE(settings["wander"], false);
        QCOMPARE(settings["currentSeason"], "summer");
        QCOMPARE(settings["festival"], "lights");

        house.clock.timeZone = "Pacific/Auckland";
        QVERIFY(house.run("settings").value["festival"].isNull());
        QCOMPARE(house.run("settings", {"season=auto", "hemisphere=north"}).value["currentSeason"], "winter");
    }

    void allTheFilesOfOnePetAreOnePet()
    {
        Household house;
        const QString folder = writePet(house.scratch.path("dot"));
        QCOMPARE(house.run("import", {folder + "/spritesheet.png", folder + "/pet.json"}).value.toArray().size(), 1);
    }

    void anInterruptedImportIsSweptUp()
    {
        Household house;
        writePet(house.scratch.folders().staging() + "/pet-abc");
        house.reopen();
        QVERIFY(!QFileInfo::exists(house.scratch.folders().staging()));
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "CommandsTest.moc"

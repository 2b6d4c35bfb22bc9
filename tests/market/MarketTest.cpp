#include "World.h"
#include "farm/trade/Invitation.h"

#include <QSslSocket>
#include <QTcpServer>

using namespace petyard;
using namespace petyard::farm;
using namespace petyard::testing;

namespace {

struct Heard {
    int status = 0;
    Tidings tidings;
};

struct Market : World {
    Market()
    {
        join("A");
        join("B");
    }

    void connectTo(QSslSocket& socket) const
    {
        socket.setPeerVerifyMode(QSslSocket::VerifyNone);
        socket.connectToHostEncrypted("127.0.0.1", urlOfAddress(address).port());
        QVERIFY(socket.waitForEncrypted());
    }

    /// As a client that is not Petyard would.
    Heard post(const QString& token, const QByteArray& body, const QByteArray& path = "/sync") const
    {
        QSslSocket socket;
        connectTo(socket);
        socket.write("POST " + path + " HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer " + token.toUtf8() +
                     "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        QByteArray answer;
        std::optional<Tidings> tidings;
        while (!tidings && socket.waitForReadyRead(5000)) {
            answer += socket.readAll();
            tidings = decoded<Tidings>(answer.mid(answer.indexOf("\r\n\r\n")));
        }
        return {answer.mid(9, 3).toInt(), tidings.value_or(Tidings())};
    }

    Objection objectionTo(const QString& name, const Slip& slip) const
    {
        const QString token = keyOf(name).token;
        const int last = post(token, encoded(Postbag())).tidings.outlook.last;
        const Tidings tidings = post(token, encoded(Postbag{.answered = last, .outbox = {{last + 1, slip}}})).tidings;
        return tidings.history.empty() ? tidings.objection : tidings.history.back().receipt.objection;
    }

    bool refuses(const QString& name, const QString& line, const QString& why) const
    {
        const testing::Outcome outcome = order(name, line);
        if (outcome.code != 1 || !outcome.err.contains(why))
            qWarning() << outcome.code << outcome.out << outcome.err;
        return outcome.code == 1 && outcome.err.contains(why);
    }
};

const QString offerWool = "offer B --give=wool=3 --want=coins=900 --team=Pip";

} // namespace

class MarketTest : public QObject {
    Q_OBJECT

private slots:
    void aBadInvitationLetsNobodyIn()
    {
        Market world;
        world.found("C");
        world.found("D");
        const QString text = world.invitation();
        Invitation other = Invitation::read(text).value();
        other.fingerprint.fill('0');
        QVERIFY(world.refuses("C", "join " + other.text() + " --as=C", "fingerprint"));
        QVERIFY(world.refuses("C", "join " + text.chopped(32) + newSecret() + " --as=C", "has been used"));
        QVERIFY(world.refuses("C", "join " + text.chopped(1) + " --as=C", "no whole invitation"));
        for (const char* name : {"a", "Anyone", "f1"})
            QVERIFY(world.refuses("C", "join " + text + " --as=" + name, "name is taken"));
        QVERIFY(world.refuses("A", "join " + text + " --as=Again", "not for this farm"));
        QVERIFY(!world.farmOf("C").isInMarket());
        QCOMPARE(world.host("members").json().array().size(), 2);

        // As a mail wraps and quotes it.
        const QString name = "<b>C'; DROP TABLE members";
        QCOMPARE(
            world.petyard("C", {"farm", "join", " \"" + text.left(60) + "\r\n  " + text.mid(60) + "\".", "--as", name})
                .code,
            0);
        QCOMPARE(world.play("A", "neighbours")[1]["name"], name);
        QVERIFY(world.refuses("D", "join " + text + " --as=D", "has been used"));
    }

    void badRequestsAreRefusedAndChangeNothing()
    {
        Market world;
        world.join("C");
        world.play("A", offerWool);
        const QString token = world.keyOf("B").token;
        const QString before = world.host("audit").out;
        const QByteArray empty = encoded(Postbag());
        QCOMPARE(world.post(newSecret(), empty).status, 401);
        QCOMPARE(world.post("", empty).status, 401);
        QCOMPARE(world.post(token, R"({"version": 2})").tidings.objection, Objection::Version);
        QCOMPARE(world.post(token, QByteArray(5 << 20, ' ') + empty).status, 413);
        QCOMPARE(world.post(token, encoded(Postbag{.answered = 5})).tidings.objection, Objection::MarketBehind);
        for (const QByteArray& body : QByteArrayList{
                 "", "[]", "\xff\xfe", empty.chopped(1), QByteArray(100'000, '['),
                 R"({"version":1,"answered":4294967296,"outbox":[]})", R"({"version":1,"answered":0.5,"outbox":[]})",
                 encoded(Postbag{.answered = -1}), encoded(Postbag{.outbox = {{7}}})})
            QCOMPARE(world.post(token, body).tidings.objection, Objection::Malformed);
        QCOMPARE(world.host("audit").out, before);

        for (const Ask ask : {Ask::Accept, Ask::Decline, Ask::Withdraw, Ask::Deposit})
            QCOMPARE(world.objectionTo("C", {.ask = ask, .offer = {.id = "offer-f1-1"}}), Objection::NoSuchOffer);
        for (const int count : {-3, 0, 1'999'999'999})
            QCOMPARE(world.objectionTo(
                         "C", {.ask = Ask::Post, .offer = {.give = {{"wool", count}}, .want = {{"coins", 1}}}}),
                     Objection::Unsound);
        QCOMPARE(world.play("C", "offers").array().size(), 0);
        QCOMPARE(world.play("B", "offers")[0]["state"], "open");
        world.checkBooks({"A", "B", "C"}, 24);
    }

    void aSlipThatIsSentTwiceIsCarriedOutOnce()
    {
        Market world;
        world.play("A", offerWool + " --rounds=2");
        world.play("B", "accept offer-f1-1 --team=Pip");
        const QByteArray deposit = encoded(
            Postbag{.answered = 1,
                    .outbox = {{2, {.ask = Ask::Deposit, .offer = {.id = "offer-f1-1"}, .goods = {{"wool", 3}}}}}});
        const Heard first = world.post(world.keyOf("A").token, deposit);
        QCOMPARE(encoded(world.post(world.keyOf("A").token, deposit).tidings), encoded(first.tidings));
        QCOMPARE(world.host("audit").json()["depot"]["wool"], 3);
        QVERIFY(world.refuses("A", "leave", "still has something"));
        world.checkBooks({"A", "B"}, 24);
    }

    void tooManyRequestsHoldUpOnlyTheirSender()
    {
        Market world;
        for (const QString& token : {newSecret(), world.keyOf("A").token}) {
            int status = 0;
            for (int request = 0; request < 2000 && status != 429; ++request)
                status = world.post(token, "{}").status;
            QCOMPARE(status, 429);
            world.play("B", "sync");
        }
        world.join("C");
    }

    void slowClientsHoldUpNobody()
    {
        Market world;
        std::array<QTcpSocket, 300> silent;
        for (QTcpSocket& socket : silent) {
            socket.connectToHost("127.0.0.1", urlOfAddress(world.address).port());
            QVERIFY(socket.waitForConnected());
        }
        QSslSocket slow;
        world.connectTo(slow);
        slow.write("POST /sync HTTP/1.1\r\nContent-Length: 100\r\n\r\n{");
        slow.flush();
        world.play("A", offerWool + "; sync");
    }

    void aRemovedMemberIsRefusedAndItsPartnerLosesNothing()
    {
        Market world;
        world.play("A", offerWool);
        world.play("B", "accept offer-f1-1 --team=Pip; end-day");
        QCOMPARE(world.host("remove", {"nobody"}).code, 1);
        QCOMPARE(world.host("remove", {"a"}).code, 0);
        QVERIFY(world.refuses("A", "sync", "no longer a member"));
        QVERIFY(world.refuses("A", QString(offerWool).replace("B", "anyone"), "no longer a member"));
        QCOMPARE(world.objectionTo("A", {}), Objection::Removed);
        world.play("B", "collect --team=Clover; end-day");
        QCOMPARE(world.farmOf("B").ledger["coins"]["traded"], 0);
        world.checkBooks({"A", "B"}, 24);
        QCOMPARE(world.play("A", "leave; neighbours")[0]["computer"], true);
    }

    void withTheServerDownTheFarmPlaysOn()
    {
        Market world;
        world.play("A", offerWool);
        world.play("B", "accept offer-f1-1 --team=Pip");
        world.stop();
        QVERIFY(world.refuses("B", "sync", "does not answer"));
        QVERIFY(world.play("B", "buy hen; end-day")["warnings"][0].toString().contains("plays on"));
        QVERIFY(world.play("B", "roads")["trips"][0]["heldUp"].toBool());
        // One that takes connections and says nothing.
        QTcpServer mute;
        QVERIFY(mute.listen(QHostAddress::LocalHost, urlOfAddress(world.address).port()));
        QVERIFY(world.order("B", "offers").err.contains("does not answer"));
        mute.close();
        world.serve();
        world.play("B", "end-day");
        QVERIFY(world.farmOf("B").trips.empty());
        QCOMPARE(world.host("audit").json()["depot"]["coins"], 900);
        world.checkBooks({"A", "B"}, 24);
    }

    void theKeyStaysInItsFileAndALostOneCanBeReplaced()
    {
        Market world;
        const QString token = world.keyOf("A").token;
        const QString path = Folders{world.folder("A")}.marketKey();
        world.play("A", offerWool);
        QCOMPARE(world.petyard("A", {"backup", world.folder("a.zip")}).code, 0);
        QCOMPARE(world.petyard("moved", {"restore", world.folder("a.zip")}).code, 0);
        for (const QString& file : filesBelow(world.folder("")))
            QVERIFY2(readBytes(world.folder(file)).contains(token.toUtf8()) == (world.folder(file) == path),
                     qPrintable(file));
        for (const QString& secret : {path, world.folder("market/certificate.pem")})
            QVERIFY(!(QFile::permissions(secret) & (QFile::ReadGroup | QFile::ReadOther)));
        QVERIFY(world.refuses("moved", "sync", "new invitation"));
        world.play("moved", "join " + world.invitation({"--for", "A"}) + " --as=A; withdraw offer-f1-1; leave");
        QCOMPARE(world.post(token, encoded(Postbag())).status, 401);
        QCOMPARE(world.host("members").json().array().size(), 1);
    }

    void aFarmRestoredFromBeforeItJoinedAnswersForItsTrades()
    {
        Market world;
        world.found("C");
        QCOMPARE(world.petyard("C", {"backup", world.folder("c.zip")}).code, 0);
        world.play("C", "join " + world.invitation() + " --as=C;" + offerWool);
        world.play("B", "accept offer-f3-1 --team=Pip");
        world.play("C", "end-day");
        QCOMPARE(world.petyard("C", {"restore", world.folder("c.zip")}).code, 0);
        world.play("C", "sync");
        QCOMPARE(byGood(world.farmOf("C").store)["wool"], 27);
        world.checkBooks({"A", "B", "C"}, 24);
    }

    void aGivenCertificateIsUsedAndAWrongKeyIsNamed()
    {
        World world;
        const QString other = world.folder("other");
        const QString given = other + "/certificate.pem";
        const QString text = world.petyard("host", {"market", "invite", other}).json()["invitation"].toString();
        const testing::Outcome wrong = world.host(
            "serve", {"--listen=127.0.0.1:0", "--cert", given, "--key", world.folder("market/certificate.pem")});
        QVERIFY(wrong.code == 1 && wrong.err.contains("its key"));
        QVERIFY(world.host("serve", {"--listen", world.address}).err.contains("Cannot listen"));
        QCOMPARE(world.host("serve", {"--cert", given}).code, 2);
        QCOMPARE(world.host("invite", {"--address=0.0.0.0:7847"}).code, 1);
        QCOMPARE(world.petyard("host", {"market", "audit", world.folder("none")}).code, 1);
        world.serve(0, {"--cert", given, "--key", given});
        world.join("A");
        QCOMPARE(world.keyOf("A").fingerprint, Invitation::read(text).value().fingerprint);
    }

    void aFrozenMarketOpensAndAnAuditFindsTampering()
    {
        World world;
        world.stop();
        copyFolder(PETYARD_FIXTURES "/market-1", world.folder("market"));
        QCOMPARE(world.host("members").json()[1]["name"], "Hühnerhof");
        const QJsonDocument audited = world.host("audit").json();
        QVERIFY(audited["balanced"].toBool());
        QCOMPARE(audited["depot"]["coins"], 90);
        QVERIFY((*world.database("market/market.db"))->run("DELETE FROM history"));
        QCOMPARE(world.host("audit").code, 1);
    }
};

QTEST_GUILESS_MAIN(MarketTest)
#include "MarketTest.moc"

#include "ipc/DataAccess.h"
#include "ipc/Server.h"
#include "petfile/Files.h"
#include "support/Program.h"
#include "support/Scratch.h"

using namespace petyard;
using namespace petyard::testing;

namespace {

void echo(const Request& request, const ReplyHandler& reply)
{
    reply(Reply::success(QJsonObject{{"heard", request.verb}}));
}

} // namespace

class SocketTest : public QObject {
    Q_OBJECT

private slots:
    void theCommandLineReachesTheLockHolder_data()
    {
        QTest::addColumn<QString>("folder");
        for (const int length : {1, 50, 55, 60, 200})
            QTest::addRow("a name of %d", length) << QString(length, 'x');
    }

    void theCommandLineReachesTheLockHolder()
    {
        QFETCH(QString, folder);
        const Scratch scratch;
        qputenv("PETYARD_DATA", scratch.path(folder).toUtf8());
        const Folders folders = Folders::standard();
        writeBytes(folders.socket(), "left by a crash");
        DataAccess access(folders);
        QVERIFY(access.take() && access.holdsLock());
        Server server(folders, echo);
        QVERIFY(server.listen());
        QVERIFY(!(QFileInfo(folders.socket()).permissions() & (QFile::WriteGroup | QFile::WriteOther)));
        QCOMPARE(runPetyard({"friends", "--json"}).json()["heard"], "friends");
    }

    void aRequestThatWasTakenAndNeverAnsweredHasAnUnknownOutcome()
    {
        const Scratch scratch;
        Server server(scratch.folders(), [&server](const Request&, const ReplyHandler&) {
            for (QLocalSocket* client : server.findChildren<QLocalSocket*>())
                client->abort();
        });
        QVERIFY(server.listen());
        const Outcome outcome = runPetyard({"invite", "clover", "--json"});
        QVERIFY2(outcome.code == 1 && outcome.err.contains("unknown whether"), qPrintable(outcome.err));
        QCOMPARE(outcome.json()["outcomeUnknown"], true);
    }

    void garbageIsAnsweredAndHarmsNobody()
    {
        const Scratch scratch;
        Server server(scratch.folders(), echo);
        QVERIFY(server.listen());
        for (const QByteArray& message : {QByteArray("\xff{nonsense\n"), QByteArray(mebibyte, 'x')}) {
            QLocalSocket client;
            client.connectToServer(scratch.folders().socket());
            client.write(message);
            QTRY_VERIFY(client.canReadLine());
            QCOMPARE(parseReply(client.readLine()).code, Reply::WrongUsage);
        }
        QCOMPARE(runPetyard({"pets", "--json"}).json()["heard"], "pets");
    }
};

QTEST_GUILESS_MAIN(SocketTest)
#include "SocketTest.moc"

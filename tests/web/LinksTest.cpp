#include "support/FileServer.h"
#include "support/Program.h"
#include "web/Addresses.h"
#include "web/Fetcher.h"

using namespace petyard;
using namespace petyard::testing;

namespace {

QStringList leftBehind(const Household& house)
{
    return QDir(house.scratch.folders().staging()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
}

} // namespace

/// Links and galleries, against servers of the test's own.
class LinksTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfLinkImports()
    {
        const Household house;
        FileServer server;
        server.playGalleries();
        const PetFiles files = wardrobePet();
        for (const QString& name : files.keys())
            server.files["/my pets/" + name] = {files[name]};
        server.files.remove("/my pets/summer.png");
        server.files["/download"] = {zipOf(entriesOf(shimejiFrames("img/Bo/")))};
        server.files["/art/Cy.png"] = {sheetPng()};
        server.redirect("/latest", "my%20pets/pet.json");

        QCOMPARE(Arrival(house, server.url("/download?id=1")).pet.name, "Bo");
        QCOMPARE(Arrival(house, server.url("/art/Cy.png")).pet.name, "Cy");
        const Arrival whole(house, server.url("/latest"));
        QVERIFY(whole.pet.offersStyles() && whole.findings.startsWith("file-missing summer.png"));
        const Arrival codex(house, "codex://pets/install?name=%E9%95%9C+Koda&description=Calm&imageUrl=" +
                                       QUrl::toPercentEncoding(server.url("/art/Cy.png")));
        QCOMPARE(codex.pet.name + '|' + codex.pet.description, "镜 Koda|Calm");
        for (const char* page : {"/#/pets/fern", "/share/fern"}) {
            const Arrival fern(house, server.url(page));
            QCOMPARE(fern.pet.name + " by " + fern.pet.creator, "Fern by Ana");
        }
        for (const QByteArray& request : std::as_const(server.heard))
            QVERIFY(request.contains("Petyard/") && !request.toLower().contains("referer"));
        QCOMPARE(leftBehind(house), QStringList());
    }

    void theProgramTakesALinkAsItIs()
    {
        const Scratch scratch;
        FileServer server;
        server.files["/a//Cy.png"] = {sheetPng()};
        QCOMPARE(runPetyard({"import", "--json", server.url("/a//Cy.png")}).json()[0]["name"], "Cy");
    }

    void whatIsNoPetIsRefusedAndLeavesNothing()
    {
        const Household house;
        FileServer server;
        const FileServer neighbour;
        server.redirect("/to-file", QUrl::fromLocalFile(writePet(house.scratch.path("dot"))).toString());
        server.redirect("/to-neighbour", neighbour.url("/pet.zip"));
        server.redirect("/round", "/round");
        server.files["/page"] = {"\n<!doctype html><title>A pet</title>"};
        server.files["/claims"] = {"PK\3\4" + QByteArray(99, 0), 200, "Content-Length: 600000000\r\n", true};
        server.files["/endless.json"] = {'{' + QByteArray(100'000, ' '), 200, {}, true};
        server.files["/cut.zip"] = {"PK\3\4" + QByteArray(99, 0), 200, "Content-Length: 6000\r\n"};
        server.files["/pet.json"] = {manifestWith({{"spritesheetPath", neighbour.url("/a.png")}})};
        server.files["/closed"] = {{}, 403};
        const QList<std::pair<QString, QString>> cases{
            {server.url("/to-file"), "link-refused.*from http to file"},
            {server.url("/to-neighbour"), "link-refused.*local address"},
            {server.url("/round"), "link-failed.*on and on"},
            {server.url("/page"), "link-failed.*web page"},
            {server.url("/claims"), "file-too-big.*512 MiB"},
            {server.url("/endless.json"), "file-too-big.*64 KiB"},
            {server.url("/cut.zip"), "link-failed"},
            {server.url("/pet.json"), "path-outside"},
            {server.url("/closed"), "link-failed.*403"},
            {server.url("/gone"), "link-failed.*nothing.*404"},
            {"codex://pets/install?name=A", "link-refused"},
            {server.url().replace("//", "//ana:secret@"), "link-refused.*password"}};
        for (const auto& [link, words] : cases) {
            const QString said = Arrival(house, link).findings;
            QVERIFY2(said.contains(QRegularExpression('^' + words)), qPrintable(link + ' ' + said));
        }
        QVERIFY(neighbour.heard.isEmpty());
        QCOMPARE(leftBehind(house) + filesBelow(house.scratch.folders().importedPets()), QStringList());
    }

    /// Only the rule is asked, and nothing is sent.
    void onlyPublicAddressesAreFollowedTo()
    {
        const QUrl from("https://pets.invalid/a");
        for (const char* host :
             {"127.0.0.1", "localhost", "10.1.2.3", "172.16.0.9", "192.168.1.1", "169.254.1.1", "100.64.0.1", "0.0.0.0",
              "[::1]", "[fd00::1]", "[fe80::1]", "[::ffff:10.0.0.1]", "2130706433"})
            QVERIFY2(!checkOnwardAddress(from, QUrl(QString("https://") + host)), host);
        QVERIFY(checkOnwardAddress(from, QUrl("https://pets.invalid:443/b")) &&
                checkOnwardAddress(from, QUrl("https://203.0.113.5")));
        QVERIFY(!checkOnwardAddress(from, QUrl("http://pets.invalid")) &&
                !checkGivenAddress(QUrl("http://pets.invalid")));
    }

    void aStalledDownloadShowsProgressTimesOutAndCanBeCancelled()
    {
        const Household house;
        FileServer server;
        server.files["/slow.zip"] = {"PK\3\4" + QByteArray(9996, 0), 200, "Content-Length: 40000\r\n", true};
        Fetcher fetcher;
        fetcher.longestSilence = std::chrono::milliseconds(200);
        QVERIFY(fetcher.read(server.url("/slow.zip"), mebibyte).error().message.contains("stopped answering"));

        Imports& imports = house.home->imports();
        connect(&imports, &Imports::progressed, this, [&imports] {
            if (imports.progress().bytes == 10'000 && imports.progress().expectedBytes == 40'000)
                imports.cancel();
        });
        QVERIFY(Arrival(house, server.url("/slow.zip")).findings.startsWith("cancelled"));
        QCOMPARE(leftBehind(house), QStringList());
    }

    void theGalleriesAreSearchedTogether()
    {
        const Scratch scratch;
        FileServer server;
        server.playGalleries();
        const auto found = [](const QStringList& words) {
            QStringList lines;
            for (const QJsonValue pet : runPetyard(QStringList{"gallery", "--json"} + words).json().array())
                lines << pet["name"].toString() + '|' + pet["creator"].toString() + '|' + pet["gallery"].toString() +
                             '|' + pet["link"].toString().section('/', 3);
            return lines;
        };
        QCOMPARE(found({}), (QStringList{"Fern <b>|Ana|codex-pets.net|#/pets/fern", "Moss|unknown|OpenPets|moss.zip",
                                         "Reed|unknown|OpenPets|reed.zip"}));
        server.heard.clear();
        QCOMPARE(found({"C++", "river"}).mid(1), QStringList{"Reed|unknown|OpenPets|reed.zip"});
        QVERIFY2(server.heard.first().startsWith("GET /api/pets?q=C%2B%2B%20river&sort=popular&page=1&"),
                 server.heard.first());

        server.files["/api/pets"] = {"<html>"};
        const Outcome half = runPetyard({"gallery"});
        QVERIFY(half.code == 0 && half.out.contains("Moss") && half.err.contains("not a list of pets"));
        server.files.clear();
        QCOMPARE(runPetyard({"gallery"}).code, 1);
    }
};

QTEST_GUILESS_MAIN(LinksTest)
#include "LinksTest.moc"

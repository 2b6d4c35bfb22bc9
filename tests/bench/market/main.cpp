#include "farm/trade/Invitation.h"
#include "home/farm/Courier.h"
#include "support/Program.h"
#include "support/Scratch.h"

#include <QElapsedTimer>
#include <QEventLoop>

using namespace petyard;
using namespace petyard::farm;
using namespace petyard::testing;

namespace {

constexpr int farmCount = 200;
constexpr int tradeCount = 10'000;
constexpr int tradesPerVisit = 5;
constexpr int tradesPerRow = 2000;

struct Client {
    Tidings post(const QString& path, const QByteArray& message) const
    {
        QEventLoop loop;
        Tidings tidings;
        postToMarket(loop, key, path, message, [&](const Result<Tidings>& answer) {
            if (!answer)
                qFatal("%s", qPrintable(answer.error().message));
            tidings = *answer;
            loop.quit();
        });
        loop.exec();
        return tidings;
    }

    void send(const std::vector<Slip>& slips)
    {
        Postbag postbag{.answered = answered};
        for (const Slip& slip : slips)
            postbag.outbox.push_back({++answered, slip});
        for (const Entry& entry : post("/sync", encoded(postbag)).history) {
            if (entry.receipt.objection != Objection::None)
                qFatal("%s", qPrintable(nameOf(entry.receipt.objection)));
        }
    }

    MarketKey key;
    int answered = 0;
};

void trade(Client& seller, Client& buyer)
{
    const Stock wool{{"wool", 3}};
    const Stock coins{{"coins", 900}};
    std::vector<Slip> offers;
    std::vector<Slip> payments;
    std::vector<Slip> deliveries;
    for (int index = 1; index <= tradesPerVisit; ++index) {
        const Offer named{.id = QString("offer-%1-%2").arg(seller.key.member).arg(seller.answered + index)};
        offers.push_back({.ask = Ask::Post, .offer = {.to = buyer.key.member, .give = wool, .want = coins}});
        payments.insert(payments.end(),
                        {{.ask = Ask::Accept, .offer = named}, {.ask = Ask::Deposit, .offer = named, .goods = coins}});
        deliveries.push_back({.ask = Ask::Deposit, .offer = named, .goods = wool});
    }
    const Slip collect{.ask = Ask::Collect, .room = 100};
    deliveries.push_back(collect);
    seller.send(offers);
    buyer.send(payments);
    seller.send(deliveries);
    buyer.send({collect});
}

double cpuMsOf(qint64 pid)
{
    return readBytes(QString("/proc/%1/schedstat").arg(pid)).split(' ').first().toDouble() / 1e6;
}

} // namespace

// Prints what a trade costs a real market on one core, as its history grows.
int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    const QCoreApplication application(argc, argv);
    const Scratch scratch;
    const QString folder = scratch.path("market");
    Background server("taskset", {"-c", "0", PETYARD_PROGRAM, "market", "serve", folder, "--listen=127.0.0.1:0"});
    server.waitForReadyRead();
    std::vector<Client> farms;
    for (int index = 0; index < farmCount; ++index) {
        const Invitation invitation = Invitation::read(runPetyard({"market", "invite", folder}).out).value();
        Client& farm = farms.emplace_back(Client{{invitation.address, invitation.fingerprint, newSecret()}});
        farm.key.member =
            farm.post("/join", encoded(Knock{.invitation = invitation.secret, .name = QString("Farm %1").arg(index)}))
                .member;
    }
    QTextStream out(stdout);
    out << "| Trades so far | Server CPU per trade (ms) | Time per trade (ms) |\n|---|---|---|\n";
    for (int done = 0; done < tradeCount;) {
        const double cpu = cpuMsOf(server.processId());
        QElapsedTimer clock;
        clock.start();
        for (const int end = done + tradesPerRow; done < end; done += tradesPerVisit) {
            const int turn = done / tradesPerVisit;
            trade(farms[turn % farmCount], farms[(turn + 1 + turn / farmCount) % farmCount]);
        }
        out << QString::asprintf("| %d | %.1f | %.1f |\n", done, (cpuMsOf(server.processId()) - cpu) / tradesPerRow,
                                 static_cast<double>(clock.elapsed()) / tradesPerRow)
            << Qt::flush;
    }
    const auto audited = runPetyard({"market", "audit", folder, "--json"});
    out << audited.out;
    return audited.code;
}

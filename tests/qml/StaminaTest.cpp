#include "support/Yard.h"

#include <malloc.h>
#include <xcb/res.h>

using namespace petyard;
using namespace petyard::testing;

namespace {

/// Windows, pixmaps, regions and the like, of every client of the X server.
qint64 serverResources()
{
    xcb_connection_t* xcb = xcb_connect(nullptr, nullptr);
    qint64 count = 0;
    auto* clients = xcb_res_query_clients_reply(xcb, xcb_res_query_clients(xcb), nullptr);
    for (auto client = xcb_res_query_clients_clients_iterator(clients); client.rem > 0; xcb_res_client_next(&client)) {
        auto* kinds = xcb_res_query_client_resources_reply(
            xcb, xcb_res_query_client_resources(xcb, client.data->resource_base), nullptr);
        for (auto kind = xcb_res_query_client_resources_types_iterator(kinds); kind.rem > 0; xcb_res_type_next(&kind))
            count += kind.data->count;
        std::free(kinds);
    }
    std::free(clients);
    xcb_disconnect(xcb);
    return count;
}

} // namespace

/// That nothing piles up, here or in the X server. It counts, and does not time: the benchmark has the figures.
class StaminaTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareQt(); }

private slots:
    void nothingIsLeftOfManyMovesAndEvents()
    {
        Yard yard;
        const QString id = yard.bringOn(yard.import(writePet(yard.scratch.path("dot"))))->id();
        yard.run("set", {id, "place=desktop"});
        const auto live = [&](int rounds) {
            for (int round = 0; round < rounds; ++round) {
                yard.stage().pickUp(id);
                for (int move = 0; move < 20; ++move)
                    yard.stage().dragTo(id, QPointF(400 + 30 * (move % 7), 890));
                yard.stage().letGo(id);
                yard.shell->say(id, QString("Event %1").arg(round));
                yard.shell->react(id, nameOf(static_cast<State>(round % sheet::stateRows)));
                yard.stage().pat(id);
                yard.wait(100);
                QCoreApplication::processEvents();
            }
            yard.wait(30'000);
        };
        live(200);
        const qint64 resources = serverResources();
        const auto heapInUse = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
        const size_t heap = heapInUse();
        live(5000);
        QVERIFY(heapInUse() < heap + size_t{256} * 1024);
        QVERIFY(serverResources() < resources + 50);

        yard.run("hide");
        QTRY_VERIFY(serverResources() < resources - 20);
    }
};

QTEST_MAIN(StaminaTest)
#include "StaminaTest.moc"

#include "home/farm/MarketCommand.h"

namespace petyard {

Command marketCommand()
{
    using namespace takes;
    return {.verb = "market",
            .parameters = {oneOf({"serve", "invite", "members", "remove", "audit"}), path("FOLDER"),
                           optional(word("NAME")), option("listen", "HOST:PORT"), option("cert", "FILE"),
                           option("key", "FILE"), option("address", "HOST:PORT"), option("for", "NAME")},
            .summary = Text::tr("Host a market for the farms of real friends"),
            .needs = Command::Needs::Nothing,
            .takeOver = &Terminal::runMarket};
}

} // namespace petyard

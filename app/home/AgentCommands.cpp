#include "home/Handlers.h"

namespace petyard {

QList<Command> agentCommands()
{
    return {};
}

} // namespace petyard

#include "home/Handlers.h"

namespace petyard {

QList<Command> chatCommands()
{
    return {};
}

} // namespace petyard

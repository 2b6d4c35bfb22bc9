#pragma once

#include "home/Commands.h"
#include "home/playpets/PlayPetsMove.h"

namespace petyard {

struct MovePlayPets {
    MoveRequest wanted;

    void run(const Context& context, const Then<playpets::Plan>& then) const;
};

QList<Command> playPetsCommands();

} // namespace petyard

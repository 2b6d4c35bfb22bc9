#pragma once

#include "home/Home.h"
#include "playpets/Plan.h"

// Bringing a PlayPets save over, all or nothing. Its pets wait in `arrivals/` while one transaction commits its
// friends, and whatever a kill interrupts after that, `finishPlayPetsMove` completes at the next start.
namespace petyard {

struct MoveRequest {
    QString path;
    QString originalFolder;
    bool preview = false;
};

/// Plans on a worker, and calls `done` on this thread.
void moveFromPlayPets(Home& home, const MoveRequest& request, std::function<void(const Result<playpets::Plan>&)> done);

/// Shelves the pets of a committed move and clears those of any other. Then gives the full-size look to each friend
/// who has been waiting for it, or else a stand-in.
Status finishPlayPetsMove(Home& home);

/// Whether any save has been brought over.
bool hasMovedFromPlayPets(Home& home);

} // namespace petyard

#include "core/Pet.h"

#include "core/Text.h"

namespace petyard {

QString creditOf(const Pet& pet)
{
    const bool isCredited = pet.creator != "unknown" || pet.license != "unknown";
    return isCredited ? pet.creator + " · " + pet.license : Text::tr("Creator unknown");
}

} // namespace petyard

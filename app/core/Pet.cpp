#include "core/Pet.h"

#include "core/Text.h"

namespace petyard {
namespace {

QString shownWords(const Pet& pet, const QString& words)
{
    return pet.builtin ? QCoreApplication::translate("Pets", qUtf8Printable(words)) : words;
}

} // namespace

QString creditOf(const Pet& pet)
{
    const bool isCredited = pet.creator != "unknown" || pet.license != "unknown";
    return isCredited ? pet.creator + " · " + pet.license : Text::tr("Creator unknown");
}

QString shownTagline(const Pet& pet)
{
    return shownWords(pet, pet.tagline);
}

QString shownDescription(const Pet& pet)
{
    return shownWords(pet, pet.description);
}

} // namespace petyard

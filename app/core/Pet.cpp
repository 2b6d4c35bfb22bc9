#include "core/Pet.h"

#include "core/Text.h"

namespace petyard {
namespace {

QString shownWords(const Pet& pet, const QString& words)
{
    return pet.builtin ? QCoreApplication::translate("Pets", qUtf8Printable(words)) : words;
}

} // namespace

Temper temperOf(const Pet& pet)
{
    // Not qHash, which differs between machines and versions of Qt.
    return pet.temper.value_or(static_cast<Temper>(qChecksum(pet.name.toUtf8()) % Names<Temper>::words.size()));
}

QString characterOf(const Pet& pet)
{
    return pet.builtin ? pet.id.section('-', 0, 0) : QString();
}

int naturalSizeOf(const Pet& pet)
{
    return pet.size.value_or(pet.group == Group::People ? 128 : 104);
}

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

#include "core/Friend.h"
#include "core/Text.h"
#include "petfile/Amendments.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    using namespace petyard;
    const Checked<Manifest> manifest = parseManifest(QByteArray(data, static_cast<qsizetype>(size)), "folder");
    if (!manifest) {
        if (remedyFor(manifest.error().code).isEmpty())
            qFatal("An error has no remedy");
        return 0;
    }
    const QString& name = manifest->pet.name;
    if (name.isEmpty() || characterCount(name) > Friend::maxNameLength || name.contains('\n'))
        qFatal("The name is not one short line");
    // What an import keeps must read as the same pet.
    const Checked<Manifest> kept = parseManifest(manifest->text, "elsewhere");
    if (!kept || kept->pet.name != name)
        qFatal("The kept manifest differs");
    const PetFolder renamed = amended({manifest->pet, {}, manifest->text}, {.name = "A", .creator = "B"});
    if (!renamed.pet || renamed.pet->name != "A" || renamed.pet->creator != "B")
        qFatal("The amended manifest does not say what was typed");
    return 0;
}

#include "core/Friend.h"
#include "petfile/Manifest.h"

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
    if (name.isEmpty() || name.size() > Friend::maxNameLength || name.contains('\n'))
        qFatal("The name is not one short line");
    // What an import keeps must read as the same pet.
    const Checked<Manifest> kept = parseManifest(manifest->text, "elsewhere");
    if (!kept || kept->pet.name != name)
        qFatal("The kept manifest differs");
    return 0;
}

#pragma once

#include "export/Export.h"
#include "home/Commands.h"
#include "home/pets/ClipCache.h"

namespace petyard {

struct ListedPet {
    Pet pet;
    Drawn drawn; ///< In its baseline attire; nothing if that does not decode.
};

struct ListPets {
    void run(const Context& context, const Then<QList<ListedPet>>& then) const;
};

struct ImportPets {
    QStringList paths;

    void run(const Context& context, const Then<QList<Imported>>& then) const;
};

/// Puts the workbench's pet on the shelf, or in the place of an imported one, whose friends get the new art.
struct ShelveCopy {
    Source source;
    QString pet; ///< Empty to add one.

    void run(const Context& context, const Then<Imported>& then) const;
};

struct RemovePet {
    QString pet;

    Result<Pet> run(const Context& context) const;
};

struct ExportPet {
    ExportRequest wanted; ///< Its source may also be a shelved pet's id or name.

    void run(const Context& context, const Then<Done>& then) const;
};

struct NewPet {
    QString folder;
    bool withActions = false;

    Status run(const Context& context) const;
};

struct PreviewPet {
    QString path;

    Status run(const Context& context) const;
};

QList<Command> petCommands();

} // namespace petyard

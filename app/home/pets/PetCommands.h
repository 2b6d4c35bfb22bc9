#pragma once

#include "export/Export.h"
#include "home/Commands.h"

namespace petyard {

struct ListedPet {
    Pet pet;
    QStringList clips; ///< Those drawn in its baseline attire; none if that does not decode.
};

struct ListPets {
    void run(const Context& context, const Then<QList<ListedPet>>& then) const;
};

struct ImportPets {
    QStringList paths;

    void run(const Context& context, const Then<QList<Imported>>& then) const;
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

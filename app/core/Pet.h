#pragma once

#include "core/Temper.h"
#include "core/Wardrobe.h"

namespace petyard {

enum class Group { People, Animals, Other };

template <>
struct Names<Group> {
    static constexpr std::array words{"people", "animals", "other"};
};

/// A drawing on the shelf.
struct Pet {
    QString id; ///< The folder's name on the shelf, never the manifest's `id`.
    QString folder;
    QString name;
    QString description;
    QString tagline;
    QString kind;
    Group group = Group::Other;
    QString creator;
    QString license;
    int version = 0;
    bool builtin = false;
    bool offersPartner = true;
    Wardrobe wardrobe;
    std::optional<Temper> temper; ///< As its manifest gives it.

    bool offersStyles() const { return !builtin && !wardrobe.realistic.sheet.isEmpty(); }
};

/// The manifest's, or else one that follows from its name, and so is the same for each import on any machine.
Temper temperOf(const Pet& pet);

/// Its creator and licence, for a card.
QString creditOf(const Pet& pet);

/// In the user's language if the pet is built in. A model's prompt and an export take the manifest's own words.
QString shownTagline(const Pet& pet);
QString shownDescription(const Pet& pet);

} // namespace petyard

#pragma once

#include "core/Temper.h"
#include "core/Wardrobe.h"

namespace petyard {

enum class Group { People, Animals, Other };

template <>
struct Names<Group> {
    static constexpr std::array words{"people", "animals", "other"};
};

/// What a pet was before its import.
enum class Format { Codex, Shimeji, Aseprite, Pictures };

template <>
struct Names<Format> {
    static constexpr std::array words{"codex", "shimeji", "aseprite", "pictures"};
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
    Format format = Format::Codex;
    bool builtin = false;
    bool offersPartner = true;
    Wardrobe wardrobe;
    std::optional<Temper> temper; ///< As its manifest gives it.
    std::optional<int> size;      ///< The same.

    bool offersStyles() const { return !builtin && !wardrobe.realistic.sheet.isEmpty(); }
};

/// The manifest's, or else one that follows from its name, and so is the same for each import on any machine.
Temper temperOf(const Pet& pet);

/// Who a built-in pet is: a Mini is the same as its full-size one. Empty for any other.
QString characterOf(const Pet& pet);

/// What a new friend of it starts with: the manifest's, or else less for a creature than for a person.
int naturalSizeOf(const Pet& pet);

/// Its creator and licence, for a card.
QString creditOf(const Pet& pet);

/// In the user's language if the pet is built in. A model's prompt and an export take the manifest's own words.
QString shownTagline(const Pet& pet);
QString shownDescription(const Pet& pet);

} // namespace petyard

#pragma once

#include "core/Actions.h"
#include "core/Calendar.h"

#include <QMap>

namespace petyard {

enum class VisualStyle { Illustrated, Realistic };

template <>
struct Names<VisualStyle> {
    static constexpr std::array words{"illustrated", "realistic"};
};

/// The files of one style, as absolute paths. A file that the pet lacks is empty.
struct StyleFiles {
    QString sheet;
    QMap<Season, QString> seasonal;
    QString portrait;
};

struct Wardrobe {
    StyleFiles illustrated; ///< Its `sheet` is the baseline.
    StyleFiles realistic;
    QMap<QString, QString> outfits;      ///< Whole sheets, by the names that the creator gave them.
    QMap<QString, QString> actionSheets; ///< By the sheet that each goes with.
    Actions actions;
    std::optional<bool> isPixelArt; ///< None to go by the pixels.
};

/// What a friend wears now. With no portrait, the avatar is the sprite's head.
struct Attire {
    QString sheet;
    QString portrait;
    QString actionSheet; ///< Empty if the sheet has none: a friend never changes clothes by sitting down.
    Actions actions;
    std::optional<bool> isPixelArt;

    bool operator==(const Attire&) const = default;
};

/// An outfit that the pet has goes before the style and the season.
Attire attireOf(const Wardrobe& wardrobe, VisualStyle style, Season season, const QString& outfit = {});

} // namespace petyard

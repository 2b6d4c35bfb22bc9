#pragma once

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
};

/// What a friend wears now. With no portrait, the avatar is the sprite's head.
struct Look {
    QString sheet;
    QString portrait;

    bool operator==(const Look&) const = default;
};

Look lookOf(const Wardrobe& wardrobe, VisualStyle style, Season season);

} // namespace petyard

#pragma once

#include "core/Names.h"

#include <QDate>

#include <array>

namespace petyard {

enum class Season { Spring, Summer, Autumn, Winter };
enum class Hemisphere { North, South };
enum class Festival { Blossom, Fireflies, Harvest, Lights, NewYear };

template <>
struct Names<Season> {
    static constexpr std::array words{"spring", "summer", "autumn", "winter"};
};
template <>
struct Names<Hemisphere> {
    static constexpr std::array words{"north", "south"};
};
template <>
struct Names<Festival> {
    static constexpr std::array words{"blossom", "fireflies", "harvest", "lights", "newyear"};
};

Season seasonOn(QDate date, Hemisphere hemisphere);
std::optional<Festival> festivalOn(QDate date, Hemisphere hemisphere);

/// By the zone's latitude in tzdata. A zone with no place, such as UTC, counts as north.
Hemisphere hemisphereOf(const QByteArray& zone);

} // namespace petyard

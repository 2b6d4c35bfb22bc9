#pragma once

#include "core/Names.h"

#include <array>

// The farm's enums, with their words in commands, the figures and the record.
namespace petyard::farm {

/// Where an animal is. Only those from `Coop` to `Road` are the user's.
enum class Spot { Supplier, Wandering, Coop, Barn, Porch, Paddock, Stable, Road, Gone };
enum class Yield { None, Laid, Milked, Shorn, Found };
enum class Sort { Produce, Supply, Gear };
enum class Grade { Regular, Silver, Gold, Iridium };
enum class Sky { Sun, Wind, Rain, Snow };
enum class Job { Rest, Carer, Forager, Mower, Grower, Groom, Gardener, Builder, Strength, Agility, Intellect };
enum class Profession { None, Coopmaster, Shepherd, Gatherer };
enum class Aim { Study, Training, Rest, Breeding, Seeds, Joinery, Riding, Explore, Scout, Errand };
enum class Stop { Home, Market, Waystation, Outpost, Supplier };
enum class Leg { Out, Back, Gate };
enum class Peril { Fire, Flood };
enum class Purpose { Sale, Fetch, Depot };
enum class Asker { Baker, Innkeeper, Weaver, Teacher, Ranger };
/// What the farm can give to friends.
enum class Bounty { Furniture, Toy, Snack, Gift };

} // namespace petyard::farm

namespace petyard {

template <>
struct Names<farm::Spot> {
    static constexpr std::array words{"supplier", "wandering", "coop", "barn", "porch",
                                      "paddock",  "stable",    "road", "gone"};
};
template <>
struct Names<farm::Yield> {
    static constexpr std::array words{"none", "laid", "milked", "shorn", "found"};
};
template <>
struct Names<farm::Sort> {
    static constexpr std::array words{"produce", "supply", "gear"};
};
template <>
struct Names<farm::Grade> {
    static constexpr std::array words{"regular", "silver", "gold", "iridium"};
};
template <>
struct Names<farm::Sky> {
    static constexpr std::array words{"sun", "wind", "rain", "snow"};
};
template <>
struct Names<farm::Job> {
    static constexpr std::array words{"rest",     "carer",   "forager",  "mower",   "grower",   "groom",
                                      "gardener", "builder", "strength", "agility", "intellect"};
};
template <>
struct Names<farm::Profession> {
    static constexpr std::array words{"none", "coopmaster", "shepherd", "gatherer"};
};
template <>
struct Names<farm::Aim> {
    static constexpr std::array words{"study",   "training", "rest",    "breeding", "seeds",
                                      "joinery", "riding",   "explore", "scout",    "errand"};
};
template <>
struct Names<farm::Stop> {
    static constexpr std::array words{"home", "market", "waystation", "outpost", "supplier"};
};
template <>
struct Names<farm::Leg> {
    static constexpr std::array words{"out", "back", "gate"};
};
template <>
struct Names<farm::Peril> {
    static constexpr std::array words{"fire", "flood"};
};
template <>
struct Names<farm::Purpose> {
    static constexpr std::array words{"sale", "fetch", "depot"};
};
template <>
struct Names<farm::Asker> {
    static constexpr std::array words{"baker", "innkeeper", "weaver", "teacher", "ranger"};
};
template <>
struct Names<farm::Bounty> {
    static constexpr std::array words{"furniture", "toy", "snack", "gift"};
};

} // namespace petyard

#include "stage/toys/Keenness.h"

#include "stage/Stage.h"
#include "stage/toys/Playing.h"

namespace petyard::behaviours {
namespace {

/// A row for each toy, and in it playful, calm, curious and sleepy.
using ByToyAndTemper = std::array<std::array<int, 4>, 4>;

constexpr ByToyAndTemper toyKeenness{{{22, 4, 10, 2}, {30, 10, 20, 5}, {3, 15, 5, 35}, {10, 5, 25, 7}}};
constexpr ByToyAndTemper toySeconds{{{}, {60, 20, 40, 10}, {15, 50, 25, 120}, {21, 35, 42, 35}}};

int figureFor(const ByToyAndTemper& table, const Actor& actor, ToyKind kind)
{
    return table.at(static_cast<size_t>(kind)).at(static_cast<size_t>(actor.temper()));
}

} // namespace

int keenness(const Actor& actor, ToyKind kind)
{
    return figureFor(toyKeenness, actor, kind);
}

Millis attentionSpan(const Actor& actor, ToyKind kind)
{
    return Millis{1000} * figureFor(toySeconds, actor, kind);
}

bool isFreeToPlay(const Actor& actor, const Surroundings& world)
{
    return actor.isOnItsFeet() && actor.behaviour().givesWay() && actor.duty().clip.isEmpty() &&
           world.toys.stage().isInSight(actor);
}

double eagerness(const Actor& actor, const Toy& toy, Millis now)
{
    constexpr double nearEnough = 400;
    constexpr Millis turnMs = 20'000;
    // Friends take turns, and one who is settled leaves it to the others.
    const bool hadItsTurn = toy.leftAt.contains(actor.id()) && now - toy.leftAt[actor.id()] < turnMs;
    const Playing* game = actor.running<Playing>();
    const bool isSettled = actor.doing() == Doing::Dozing || (game != nullptr && game->hasToy());
    return keenness(actor, toy.kind) * (hadItsTurn ? 0.6 : 1) * (isSettled ? 0.1 : 1) /
           (nearEnough + distanceBetween(actor.feet(), toy.spot));
}

const Actor* keenestOn(const Toy& toy, const Surroundings& world, const std::function<bool(const Actor&)>& suits)
{
    const Actor* keenest = nullptr;
    for (const Actor* other : world.neighbours()) {
        if (isFreeToPlay(*other, world) &&
            (keenest == nullptr || eagerness(*other, toy, world.now) > eagerness(*keenest, toy, world.now)) &&
            suits(*other))
            keenest = other;
    }
    return keenest;
}

} // namespace petyard::behaviours

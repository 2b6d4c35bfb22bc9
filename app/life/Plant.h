#pragma once

#include "core/Clock.h"
#include "life/Catalog.h"

namespace petyard {

constexpr Millis hourMs = 3'600'000;

enum class Growth { Seed, Sprout, Bud, Bloom };

template <>
struct Names<Growth> {
    static constexpr std::array words{"seed", "sprout", "bud", "bloom"};
};

/// A flower in the bed. It grows by the clock, at half the pace when dry, and never wilts.
/// Times are milliseconds since 1970, so no time zone or daylight saving moves them.
struct Plant {
    static constexpr Millis wetMs = 12 * hourMs;

    QString kind;
    Millis grown = 0; ///< Up to `countedAt`.
    Millis countedAt = 0;
    Millis wetUntil = 0;

    bool isWet(Millis now) const { return wetUntil > now && wetUntil - now <= wetMs; }
    Plant watered(Millis now) const { return {kind, grownBy(now), now, now + wetMs}; }
    /// If it was last counted later than `now`, a clock was wrong: it carries on from `now`, as grown and wet as it
    /// was.
    Plant notAheadOf(Millis now) const;
    Millis grownBy(Millis now) const;
    /// By the clock, if nobody waters it; 0 once it is fully grown.
    Millis timeLeft(const Species& flower, Millis now) const;
    /// A grown flower is a bud at the times of day when it is shut.
    Growth growth(const Species& flower, Millis now, TimeOfDay time) const;

    bool operator==(const Plant&) const = default;
};

} // namespace petyard

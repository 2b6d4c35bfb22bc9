#pragma once

#include "home/yard/Earnings.h"

namespace petyard {

/// What commands can ask of the running app's lawn.
class YardPlay {
public:
    enum class Line { Off, Going, Waiting, Biting };

    virtual ~YardPlay() = default;

    virtual Line line() const = 0;
    /// False for a friend who is not in sight in the yard.
    virtual bool startFishing(const QString& friendId) = 0;
    /// Empty unless a fish was biting.
    virtual std::optional<Find> reelIn() = 0;
    virtual void stopFishing() = 0;

    /// The friend, if there is one, has been given that flower.
    virtual void thank(const Find& flower, const QString& friendId) = 0;
    /// The grass nearest to `wish`, or with none, somewhere out of the way.
    virtual QPointF spotForGift(const QString& kind, std::optional<QPointF> wish) const = 0;
};

template <>
struct Names<YardPlay::Line> {
    static constexpr std::array words{"off", "going", "waiting", "biting"};
};

} // namespace petyard

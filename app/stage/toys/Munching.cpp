#include "stage/behaviours/List.h"
#include "stage/toys/Playing.h"
#include "stage/toys/ToyBox.h"

namespace petyard::behaviours {
namespace {

constexpr Millis munchBiteMs = 1600;
constexpr Millis munchSwallowMs = 500;

/// Eats a snack in three bites, and is glad.
class Munching final : public Behaviour {
public:
    Munching(Snack snack, bool isSeated) : m_snack(snack), m_isSeated(isSeated) {}

    Doing doing() const override { return m_way.goal() ? Doing::Walking : Doing::Busy; }
    std::optional<QPointF> destination() const override { return m_way.goal(); }
    /// One who is seated has its seat paused behind this, and there is room for only one.
    bool resumes() const override { return !m_isSeated; }

    void begin(Actor& self, const Surroundings& world) override
    {
        m_way.stop();
        m_room = m_isSeated || m_morsel ? self.feet() : world.ground.roomNear(self.footprint(world));
        m_biteAt.reset();
    }

    Step step(Actor& self, const Surroundings& world) override
    {
        if (!m_biteAt) {
            if (std::optional<Step> going = m_way.follow(self, world, m_room, Beeline::Gait::Dash, false))
                return std::move(*going);
            if (!m_morsel)
                m_morsel = world.toys.serve(self, m_snack);
            self.body().play(clips::eat, world.now);
            m_biteAt = world.now + munchBiteMs;
        }
        if (world.now < *m_biteAt)
            return Step::until(*m_biteAt);
        if (m_morsel->bites == Morsel::bitesInAll) {
            self.tell(events::Snacked{m_snack});
            return Step::over(rejoice(self, world));
        }
        self.tell(events::Munched{});
        m_biteAt = world.now + (++m_morsel->bites == Morsel::bitesInAll ? munchSwallowMs : munchBiteMs);
        return Step::until(*m_biteAt);
    }

private:
    Snack m_snack;
    bool m_isSeated;
    Beeline m_way;
    QPointF m_room;
    std::shared_ptr<Morsel> m_morsel;
    std::optional<Millis> m_biteAt;
};

} // namespace

BehaviourPtr munch(Snack snack, bool isSeated)
{
    return std::make_unique<Munching>(snack, isSeated);
}

} // namespace petyard::behaviours

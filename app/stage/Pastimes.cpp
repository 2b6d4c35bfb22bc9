#include "stage/Pastimes.h"

#include "home/chat/Remarks.h"
#include "home/yard/GardenCommands.h"
#include "home/yard/SurpriseCommands.h"
#include "stage/behaviours/Digging.h"
#include "stage/behaviours/Netting.h"
#include "stage/behaviours/Snacking.h"
#include "stage/behaviours/Watering.h"

namespace petyard {
namespace {

Tastes tastesOf(const Home& home, const Friend& pal)
{
    const Result<Pet> pet = home.shelf().pet(pal.pet);
    return home.catalog().tastesOf(pet ? *pet : Pet());
}

} // namespace

Pastimes::Pastimes(Home& home, Stage& stage) : m_home(home), m_stage(stage), m_bug(home, stage), m_gifts(home, stage)
{
    connect(&stage, &Stage::happened, this, &Pastimes::take);
}

YardPlay::Line Pastimes::line() const
{
    return fishing() != nullptr ? fishing()->line() : Line::Off;
}

behaviours::Fishing* Pastimes::fishing() const
{
    const Actor* angler = m_stage.actor(m_angler);
    return angler != nullptr ? angler->running<behaviours::Fishing>() : nullptr;
}

std::optional<QPointF> Pastimes::plate() const
{
    const auto isGuest = [](const auto& actor) { return actor->template running<behaviours::Snacking>() != nullptr; };
    return std::ranges::any_of(m_stage.actors(), isGuest) ? std::optional(m_plate) : std::nullopt;
}

bool Pastimes::startFishing(const QString& friendId)
{
    const Actor* angler = inYard(friendId);
    if (angler == nullptr)
        return false;
    m_angler = friendId;
    m_stage.start(friendId, std::make_unique<behaviours::Fishing>(*angler, m_stage.lawn()));
    emit changed();
    return fishing() != nullptr;
}

std::optional<Find> Pastimes::reelIn()
{
    m_lastCatch.reset();
    if (line() == Line::Biting) {
        m_stage.direct(m_angler, [this](Actor& angler, const Surroundings& world) {
            fishing()->reelIn(angler, world, m_home.catalog(), m_home.scenery());
        });
    }
    return m_lastCatch;
}

void Pastimes::stopFishing()
{
    if (fishing() != nullptr && fishing()->mayStop(m_stage.elapsed()))
        m_stage.direct(m_angler, [](Actor& angler, const Surroundings&) { angler.endOuting(); });
}

void Pastimes::chaseBug(const QString& friendId)
{
    const Actor* hunter = inYard(friendId);
    if (hunter == nullptr || m_bug.isChased())
        return;
    if (m_stage.lawn().isRaining())
        return m_stage.say(friendId, tr("The bugs are all hiding from the rain."));
    if (m_bug.species() == nullptr)
        m_bug.appear();
    m_stage.start(friendId, std::make_unique<behaviours::Netting>(*hunter, m_stage.lawn(), m_bug));
}

void Pastimes::serveTreats(const QString& friendId)
{
    if (const Actor* chosen = plate() ? nullptr : inYard(friendId)) {
        m_plate = behaviours::Snacking::serve(m_stage, *chosen);
        emit changed();
    }
}

void Pastimes::water(const QString& friendId)
{
    const Actor* gardener = inYard(friendId);
    if (gardener == nullptr)
        take({}, events::Poured{});
    else if (m_home.keepsakes().plants.isEmpty())
        m_stage.say(friendId, tr("The bed is empty. Shall we sow something?"));
    else
        m_stage.start(friendId, std::make_unique<behaviours::Watering>(*gardener, m_stage.lawn()));
}

void Pastimes::thank(const Find& flower, const QString& friendId)
{
    emit found(flower);
    m_stage.holdUp(friendId, flower.species.picture());
    const Friend* pal = m_home.findFriend(friendId);
    const bool isFavourite = pal != nullptr && tastesOf(m_home, *pal).flower == flower.species.id;
    m_stage.say(friendId, isFavourite ? remarkOn(m_home, *pal, "best-flower") : tr("For me? Thank you!"));
}

void Pastimes::swing(const QString& friendId)
{
    if (inYard(friendId) != nullptr)
        m_stage.start(friendId, behaviours::swingAsAsked(m_stage.lawn()));
}

void Pastimes::open(int surprise, const QString& friendId)
{
    const Surprise* buried = m_home.keepsakes().waiting(Surprise::Kind::Find);
    const Actor* digger = buried != nullptr && buried->number == surprise ? inYard(friendId) : nullptr;
    if (digger != nullptr)
        m_stage.start(friendId, std::make_unique<behaviours::Digging>(*digger, m_gifts.spotOf(*buried), surprise));
    else
        uncover(surprise, friendId);
}

void Pastimes::uncover(int surprise, const QString& friendId)
{
    const auto waits = [surprise](const Surprise& each) { return each.number == surprise && !each.isDone; };
    if (std::ranges::none_of(m_home.keepsakes().surprises, waits))
        return;
    if (const std::optional<Find> find = performUnasked(m_home, OpenSurprise{surprise, friendId})) {
        emit found(*find);
        m_stage.holdUp(friendId, find->species.chapter == Chapter::Treasures ? find->species.picture() : QString());
    }
}

void Pastimes::enjoy(const QString& friendId, Snack snack)
{
    const Friend* pal = m_home.findFriend(friendId);
    const bool isFavourite = pal != nullptr && tastesOf(m_home, *pal).snack == snack;
    if (isFavourite)
        m_stage.say(friendId, remarkOn(m_home, *pal, "best-snack"));
    performUnasked(m_home, Deed{{friendId},
                                MemoryKind::Snack,
                                nameOf(snack),
                                isFavourite || isHomeMade(snack) ? Kindness::Favourite : Kindness::Treat});
}

const Actor* Pastimes::inYard(const QString& friendId)
{
    const bool isInSight = m_stage.direct(friendId, [](Actor&, const Surroundings&) {});
    const Actor* actor = m_stage.actor(friendId);
    return isInSight && actor != nullptr && actor->place() == Place::Yard ? actor : nullptr;
}

void Pastimes::take(const QString& friendId, const Event& event)
{
    const auto remember = [this](const Deed& deed) {
        QMetaObject::invokeMethod(
            this, [this, deed] { performUnasked(m_home, deed); }, Qt::QueuedConnection);
    };
    if (std::holds_alternative<events::PastimeChanged>(event)) {
        emit changed();
    } else if (std::holds_alternative<events::Patted>(event) || std::holds_alternative<events::Stroked>(event) ||
               std::holds_alternative<events::Poked>(event)) {
        // Queued, since saving can park the friend, and so destroy the window whose mouse event is still running.
        const auto reward = [this, friendId] { performUnasked(m_home, Reward{{friendId}, Kindness::Pat}); };
        QMetaObject::invokeMethod(this, reward, Qt::QueuedConnection);
    } else if (const auto* snacked = std::get_if<events::Snacked>(&event)) {
        enjoy(friendId, snacked->snack);
    } else if (const auto* got = std::get_if<events::GotToy>(&event)) {
        remember({{friendId}, MemoryKind::Toy, nameOf(got->toy), {}});
    } else if (const auto* performed = std::get_if<events::Performed>(&event)) {
        remember({{friendId}, MemoryKind::Trick, performed->trick, {}});
    } else if (const auto* dug = std::get_if<events::Dug>(&event)) {
        uncover(dug->surprise, friendId);
    } else if (std::holds_alternative<events::Poured>(event)) {
        if (const std::optional<int> dry = performUnasked(m_home, WaterBed{friendId}))
            m_stage.say(friendId, *dry > 0 ? tr("Drink up!") : tr("Still nice and damp."));
    } else if (const auto* caught = std::get_if<events::Caught>(&event)) {
        m_lastCatch = performUnasked(m_home, RecordCatch{*caught->species, caught->length, friendId});
        if (m_lastCatch) {
            emit found(*m_lastCatch);
            m_stage.holdUp(friendId, caught->species->picture());
        }
    }
}

} // namespace petyard

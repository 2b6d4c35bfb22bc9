#include "stage/FarmCast.h"

#include "petfile/AnimalSheet.h"
#include "stage/behaviours/FarmRoutine.h"

namespace petyard {

FarmCast::FarmCast(const Home& home, Stage& stage, LookCache& looks) : m_home(home), m_stage(&stage), m_looks(&looks)
{
    connect(&looks, &LookCache::decoded, this, &FarmCast::cast);
    connect(&home, &Home::looksChanged, this, &FarmCast::cast);
}

FarmCast::~FarmCast()
{
    if (!m_stage || !m_looks)
        return;
    m_stage->setFarmShown(false);
    m_stage->keepOnFarm({});
    m_looks->trim();
}

void FarmCast::setRoles(const QList<Role>& roles, Season season)
{
    m_season = season;
    m_roles = roles;
    cast();
}

void FarmCast::cheer(const QString& id)
{
    if (Actor* actor = m_stage->farmActor(id))
        actor->interrupt(behaviours::farmCheer());
}

SharedFrames FarmCast::animal(const QString& sheet) const
{
    return framesOf(animalAttire(m_home.folders().scenery() + "/animals/" + sheet + ".webp"));
}

void FarmCast::cast()
{
    QStringList ids;
    for (const Role& role : std::as_const(m_roles)) {
        ids.append(role.id);
        const Friend* pal = m_home.findFriend(role.id);
        if (const SharedFrames frames = pal != nullptr ? framesOf(m_home.attire(*pal, m_season)) : animal(role.sheet)) {
            m_stage->castOnFarm({.id = role.id, .size = qRound(role.cellWidth)}, frames,
                                std::make_unique<behaviours::FarmRoutine>(role));
        }
        if (const Actor* actor = m_stage->farmActor(role.id))
            actor->running<behaviours::FarmRoutine>()->setRole(role);
    }
    m_stage->keepOnFarm(ids);
}

SharedFrames FarmCast::framesOf(const Result<Attire>& attire) const
{
    const std::optional<Result<SharedFrames>> frames = attire ? m_looks->request(*attire) : std::nullopt;
    return frames && *frames ? **frames : nullptr;
}

} // namespace petyard

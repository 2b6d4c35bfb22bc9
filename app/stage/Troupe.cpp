#include "stage/Troupe.h"

namespace petyard {

Troupe::Troupe(Home& home, Stage& stage, SheetCache& sheets, bool hasDesktop)
    : m_home(home), m_stage(stage), m_sheets(sheets), m_hasDesktop(hasDesktop)
{
    const auto applyManners = [this] { m_stage.setManners(m_home.settings().manners()); };
    connect(&home, &Home::settingsChanged, this, applyManners);
    for (const auto signal : {&Home::friendsChanged, &Home::shelfChanged, &Home::looksChanged})
        connect(&home, signal, this, &Troupe::dressEveryone);
    connect(&sheets, &SheetCache::decoded, this, &Troupe::dressEveryone);
    connect(&stage, &Stage::minutePassed, &home, &Home::checkSeason);
    // Queued, since saving can park the friend, and so destroy the window whose mouse event is still running.
    connect(&stage, &Stage::placed, this, &Troupe::rememberSpots, Qt::QueuedConnection);
    applyManners();
    dressEveryone();
}

void Troupe::rememberSpots()
{
    QList<Friend> moved;
    for (const Friend& pal : m_home.friends()) {
        const Actor* actor = m_stage.actor(pal.id);
        if (actor != nullptr && actor->withSpots(pal) != pal)
            moved.append(actor->withSpots(pal));
    }
    if (moved.isEmpty())
        return;
    if (const Status saved = m_home.save(moved); !saved)
        emit failed(saved.error().message);
}

void Troupe::dressEveryone()
{
    // Nobody is left on by this: a friend is dismissed, and so released, before it can be deleted.
    for (const Friend& pal : m_home.friends())
        dress(pal);
    m_sheets.trim();
}

void Troupe::dress(Friend pal)
{
    if (!m_hasDesktop)
        pal.place = Place::Yard;
    const Result<Look> look = m_home.look(pal);
    if (pal.dismissed || !look)
        return m_stage.release(pal.id);

    const std::optional<Result<SharedFrames>> frames = m_sheets.request(look->sheet);
    if (frames && *frames)
        return m_stage.cast(pal, **frames);
    // The Home then falls back to another sheet or parks the friend, and says so.
    if (frames)
        return m_home.noteDamage(look->sheet, frames->error());
    if (const Actor* actor = m_stage.actor(pal.id))
        m_stage.cast(pal, actor->frames());
}

} // namespace petyard

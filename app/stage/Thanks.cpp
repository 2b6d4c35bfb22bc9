#include "stage/Thanks.h"

#include "home/chat/Remarks.h"

namespace petyard {

Thanks::Thanks(Home& home, Stage& stage) : m_home(home), m_stage(stage)
{
    // Queued, so that they follow the act's own answer.
    connect(&home, &Home::friendsChanged, this, &Thanks::showGains, Qt::QueuedConnection);
    connect(&home, &Home::keepsakesChanged, this, &Thanks::thankForWishes, Qt::QueuedConnection);
    showGains();
    thankForWishes();
}

void Thanks::showGains()
{
    const QDate today = m_home.clock().now().date();
    for (const Friend& pal : QList(m_home.friends())) {
        const Bond before = m_bonds.value(pal.id, pal.bond);
        m_bonds[pal.id] = pal.bond;
        const int gain = pal.bond.kindness - (before.day == pal.bond.day ? before.kindness : 0);
        const Actor* actor = m_stage.actor(pal.id);
        if (gain <= 0 || pal.bond.day != today || actor == nullptr)
            continue;
        m_stage.showGain(pal.id, gain);
        const bool fills = pal.bond.isFull(today) || (pal.bond.isFullOfPats(today) && !before.isFullOfPats(today));
        if (fills && !actor->isSpeaking())
            m_stage.say(pal.id, remarkOn(m_home, pal, pal.bond.isFull(today) ? "full" : "full-of-pats"));
    }
}

void Thanks::thankForWishes()
{
    for (const Surprise& surprise : QList(m_home.keepsakes().surprises)) {
        const Friend* pal = m_home.findFriend(surprise.friendId);
        if (surprise.kind != Surprise::Kind::Wish || pal == nullptr)
            continue;
        if (!surprise.isDone)
            m_openWishes.insert(surprise.number);
        else if (m_openWishes.remove(surprise.number))
            m_stage.say(pal->id, remarkOn(m_home, *pal, "wish-granted"));
    }
}

} // namespace petyard

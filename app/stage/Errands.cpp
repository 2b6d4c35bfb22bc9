#include "stage/Errands.h"

namespace petyard {

QString activityOf(const Actor& actor)
{
    if (actor.pose().prop == Prop::Rod)
        return "fish";
    if (actor.doing() == Doing::Dozing)
        return "sleep";
    if (actor.surface() == Surface::Wall || actor.surface() == Surface::Ceiling)
        return "climb";
    if (actor.doing() == Doing::Walking)
        return "walk";
    static const QMap<QString, QString> byClip{{clips::sit, "sit"},    {clips::perch, "sit"}, {clips::lie, "sit"},
                                               {clips::eat, "eat"},    {clips::play, "play"}, {clips::dance, "play"},
                                               {clips::sleep, "sleep"}};
    return actor.pose().sway != 0 ? "swing" : byClip.value(actor.clip());
}

bool obligeWith(Stage& stage, Pastimes& pastimes, const QString& friendId, const QString& action)
{
    const Actor* actor = stage.actor(friendId);
    if (actor == nullptr || !stage.isInSight(*actor))
        return false;
    if (action == "fish")
        return pastimes.startFishing(friendId);
    if (action == "ball")
        return static_cast<bool>(stage.toys().bringOut(ToyKind::Ball, friendId));
    if (action != "trick")
        return static_cast<bool>(stage.act(friendId, action));
    // One who knows none yet dances.
    const QStringList tricks = actor->knownTricks().isEmpty() ? QStringList{clips::dance} : actor->knownTricks();
    return static_cast<bool>(stage.act(friendId, tricks[stage.random().bounded(tricks.size())]));
}

} // namespace petyard

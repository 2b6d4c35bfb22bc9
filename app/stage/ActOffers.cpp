#include "stage/ActOffers.h"

#include "core/Labels.h"
#include "core/Text.h"

namespace petyard {
namespace {

/// A menu has to fit a small screen. `act` and the friend's own whims reach the rest.
constexpr qsizetype mostTricksOffered = 8;

} // namespace

QList<ActOffer> actOffers(const Actor& actor)
{
    const Look& look = actor.look();
    const bool isOut = actor.place() == Place::Desktop;
    QList<ActOffer> offers;
    const auto offer = [&offers](bool isSeen, const QString& action, const QString& label) {
        if (isSeen)
            offers.append({action, label});
    };
    // On the desktop the pointer is on the friend already.
    offer(!isOut, "come", Text::tr("Come here"));
    offer(look.draws(clips::sit), clips::sit, Text::tr("Sit"));
    offer(look.draws(clips::lie), clips::lie, Text::tr("Lie down"));
    offer(true, clips::sleep, Text::tr("Take a nap"));
    offer(true, clips::dance, Text::tr("Dance"));
    offer(isOut && look.draws(clips::climb), clips::climb, Text::tr("Climb"));
    offer(isOut && look.draws(clips::hang), clips::hang, Text::tr("Hang from the top"));
    for (const QString& trick : actor.knownTricks().mid(0, mostTricksOffered))
        offer(true, trick, labelOfTrick(trick));
    return offers;
}

} // namespace petyard

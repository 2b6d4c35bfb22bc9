#include "home/yard/GiftCommands.h"

#include "core/Text.h"
#include "home/screen/ScreenCommands.h"
#include "home/yard/YardPlay.h"

#include <QJsonArray>
#include <QUuid>

namespace petyard {
namespace {

Status moveGift(Home& home, const QString& wanted, std::optional<QPointF> spot)
{
    Keepsakes keepsakes = home.keepsakes();
    const auto gift = std::find_if(keepsakes.gifts.rbegin(), keepsakes.gifts.rend(), [&wanted](const Gift& each) {
        return each.id == wanted || sameWords(each.kind, wanted);
    });
    if (gift == keepsakes.gifts.rend())
        return Error{Text::tr("There is no such gift.")};
    gift->spot = spot;
    gift->plantedAt = spot && gift->plantedAt == 0 ? home.epochNow() : gift->plantedAt;
    return home.save(keepsakes);
}

QJsonArray giftsOf(const Home& home)
{
    QJsonArray gifts;
    for (const Gift& gift : home.keepsakes().gifts) {
        if (const GiftKind* kind = home.catalog().gift(gift.kind)) {
            gifts.append(QJsonObject{{"id", gift.id},
                                     {"kind", kind->id},
                                     {"name", kind->name},
                                     {"year", gift.year > 0 ? QJsonValue(gift.year) : QJsonValue()},
                                     {"placed", gift.spot.has_value()},
                                     {"shown", gift.isOnLawn(*kind, home.scenery())}});
        }
    }
    return gifts;
}

void runGift(const Call& call)
{
    const auto list = [home = call.home](Done) { return giftsOf(*home); };
    if (call.request.arguments.isEmpty())
        call.reply(Reply::success(list({})));
    else if (call.request.arguments.size() == 1)
        call.reply(Reply::wrongUsage(Text::tr("An argument is missing.")));
    else if (sameWords(call.word(0), "place"))
        call.answer(PlaceGift{call.word(1)}, list);
    else
        call.answer(PutGiftAway{call.word(1)}, list);
}

} // namespace

const GiftKind* giftDue(const Home& home)
{
    const std::optional<Festival> festival = home.scenery().festival;
    return festival ? home.keepsakes().giftDue(home.catalog(), *festival, home.clock().now().date().year()) : nullptr;
}

Status ReceiveGift::run(const Context& context) const
{
    Home& home = *context.home;
    Keepsakes keepsakes = home.keepsakes();
    keepsakes.gifts.append(
        {QUuid::createUuid().toString(QUuid::WithoutBraces), kind, home.clock().now().date().year(), spot});
    return home.save(keepsakes);
}

Status ReceivePresent::run(const Context& context) const
{
    Keepsakes keepsakes = context.home->keepsakes();
    keepsakes.gifts.emplace_back(gift).plantedAt = gift.spot ? context.home->epochNow() : 0;
    return context.home->save(keepsakes);
}

Status PlaceGift::run(const Context& context) const
{
    if (context.app == nullptr)
        return notRunning();
    const Gift* known = context.home->keepsakes().gift(gift);
    return moveGift(*context.home, gift, context.app->yard().spotForGift(known != nullptr ? known->kind : gift, wish));
}

Status PutGiftAway::run(const Context& context) const
{
    return moveGift(*context.home, gift, std::nullopt);
}

Command giftCommand()
{
    using namespace takes;
    return {.verb = "gift",
            .parameters = {optional(oneOf({"place", "put-away"})), optional(word("GIFT"))},
            .summary = Text::tr("List the gifts and trees, or put one on the lawn or away"),
            .run = runGift,
            .prose = listing({"id", "name", "year", "placed"})};
}

} // namespace petyard

#include "ui/farm/FarmSounds.h"

namespace petyard {

QString soundOf(const farm::Farm& farm, const QString& action, const QString& subject, const farm::Answer& answer)
{
    static const QHash<QString, QString> sounds{
        {"sell", "coins"},   {"deliver", "coins"},    {"buy", "coins"},     {"demolish", "hammer"},
        {"build", "hammer"}, {"hammer", "hammer"},    {"repair", "hammer"}, {"harvest", "pluck"},
        {"gather", "pluck"}, {"reap", "pluck"},       {"plant", "pluck"},   {"make", "pluck"},
        {"scythe", "straw"}, {"fill", "straw"},       {"sow", "straw"},     {"door", "door"},
        {"water", "water"},  {"clear-well", "water"}, {"drink", "water"},   {"trip", "cart"},
        {"fetch", "cart"},   {"end-day", "rooster"},  {"bring", "fanfare"}};
    if (std::ranges::any_of(answer.notes, [](const farm::NoteView& note) { return note.icon == u"star"; }))
        return "fanfare";
    if (action == u"fill" && subject == u"bowl")
        return "water";
    const farm::Animal* animal = withId(farm.animals, subject);
    const bool isBought = action == u"buy" && withId(farm.rules->kinds, subject) != nullptr;
    return isBought || action == u"choose" ? subject
                                           : sounds.value(action, animal != nullptr ? animal->kind : QString());
}

FarmAir airOf(const farm::Farm& farm)
{
    FarmAir air{{.season = farm.season(),
                 .time = farm.minute >= farm.rules->care.coldFrom ? TimeOfDay::Evening : TimeOfDay::Day,
                 .weather = !farm.isWet()                   ? Weather::Clear
                            : farm.sky() == farm::Sky::Rain ? Weather::Rain
                                                            : Weather::Snow}};
    for (const farm::Animal& animal : farm.animals) {
        if (animal.isOwned() && animal.place != farm::Spot::Road && farm.minute < farm.rules->care.bedtime &&
            !air.animals.contains(animal.kind))
            air.animals.append(animal.kind);
    }
    return air;
}

} // namespace petyard

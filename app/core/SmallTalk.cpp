#include "core/SmallTalk.h"

#include "core/Text.h"

namespace petyard {
namespace {

QStringList linesForHour(int hour)
{
    if (hour < 5 || hour >= 22)
        return {Text::tr("It is so quiet at this hour."), Text::tr("I was not yawning. That was a stretch.")};
    if (hour < 12)
        return {Text::tr("Good morning! What comes first today?"), Text::tr("I have been up for whole minutes.")};
    if (hour < 18)
        return {Text::tr("Is it snack time? It feels like snack time."), Text::tr("Fine afternoon for a stroll.")};
    return {Text::tr("Good evening. How was your day?"), Text::tr("The lanterns must be lit by now.")};
}

QStringList linesForSeason(Season season)
{
    switch (season) {
    case Season::Spring:
        return {Text::tr("Everything smells of blossom."), Text::tr("I saw a bud this big. Well, nearly.")};
    case Season::Summer:
        return {Text::tr("I could do with a dip in the pond."), Text::tr("Have you had some water lately?")};
    case Season::Autumn:
        return {Text::tr("I am looking for the crunchiest leaf."), Text::tr("This is soup weather.")};
    case Season::Winter:
        return {Text::tr("Your screen is nice and warm."), Text::tr("Do you think it will snow?")};
    }
    return {};
}

} // namespace

QStringList smallTalk(QTime time, Season season, const QString& callMe)
{
    const QStringList anyTime{callMe.isEmpty() ? Text::tr("There you are!")
                                               : Text::tr("There you are, %1!").arg(callMe),
                              Text::tr("I like it here, next to you."),
                              Text::tr("Go on, I will keep an eye on the pointer."),
                              Text::tr("So many windows, and not one of them opens."),
                              Text::tr("Shoulders down. There, that is better."),
                              Text::tr("I counted the pixels. Then I lost count.")};
    return anyTime + linesForHour(time.hour()) + linesForSeason(season);
}

} // namespace petyard

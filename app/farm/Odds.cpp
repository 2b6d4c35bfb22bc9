#include "farm/Odds.h"

namespace petyard::farm {

Odds oddsOf(const QualityRules& quality, int friendship, int mood, bool ownerHasProfession, double luck)
{
    Odds odds;
    odds.score = friendship / 1000.0 - (1 - mood / static_cast<double>(quality.moodScale)) +
                 (ownerHasProfession ? quality.professionBonus : 0);
    const bool isHappy = mood >= quality.leastMood;
    if (isHappy && friendship >= quality.leastFriendship) {
        const double ease = friendship + (mood > quality.joyMood ? quality.joyFactor * mood : 0);
        odds.large = std::min(1.0, ease / quality.largeScale);
        odds.bonus = std::max(ease / quality.bonusScale + luck * quality.luckSwing, 0.0);
    }
    // Three independent rolls, from the finest down. Each gets only what the one before left.
    const double score = isHappy ? std::max(odds.score, 0.0) : 0;
    const double iridium = score > quality.iridiumScore ? std::min(score / 2, 1.0) : 0;
    const double gold = (1 - iridium) * std::min(score / 2, 1.0);
    const double silver = (1 - iridium - gold) * std::min(score, 1.0);
    odds.grades = {1 - iridium - gold - silver, silver, gold, iridium};
    return odds;
}

Grade rollGrade(Farm& farm, const Odds& odds)
{
    double roll = farm.roll();
    for (const Grade grade : {Grade::Iridium, Grade::Gold, Grade::Silver}) {
        roll -= odds.grades.at(static_cast<size_t>(grade));
        if (roll < 0)
            return grade;
    }
    return Grade::Regular;
}

} // namespace petyard::farm

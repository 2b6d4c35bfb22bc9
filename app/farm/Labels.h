#pragma once

#include "farm/Farm.h"

// The farm's words for the user.
namespace petyard::farm {

QString labelOf(Spot place);
QString labelOf(Grade grade);
QString labelOf(Sky sky);
QString labelOf(Job job);
QString noteOn(Job job);
QString labelOf(Profession profession);
QString noteOn(Profession profession);
QString labelOf(Aim aim);
/// Of a topic or an outing.
QString noteOn(Aim aim);
QString labelOf(Asker asker);
QString labelOf(Stop stop);
QString labelOf(Peril peril);
/// Such as "07:30".
QString clockOf(int minute);
/// Such as "3 h 20 min".
QString spanOf(int minutes);
QString daysOf(int days);
/// Such as "every 2 days".
QString howOften(int days);
/// Such as "Spring 3".
QString dateOf(const Farm& farm, int day);
/// Such as "Calf" or "Mare".
QString stageOf(const Farm& farm, const Animal& animal);
QString namesWithIds(const Farm& farm, const QStringList& ids);

} // namespace petyard::farm

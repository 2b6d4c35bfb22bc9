#pragma once

#include "farm/Overview.h"

#include <QtQml/qqml.h>

// The names of the farm's views in QML. The library `farm` knows nothing of QML.
namespace petyard {

#define FARM_VALUE_TYPE(View, name)                                                                                    \
    struct View##Type {                                                                                                \
        Q_GADGET                                                                                                       \
        QML_FOREIGN(petyard::farm::View)                                                                               \
        QML_VALUE_TYPE(name)                                                                                           \
    };

FARM_VALUE_TYPE(AccountView, farmAccount)
FARM_VALUE_TYPE(AnimalView, farmAnimal)
FARM_VALUE_TYPE(CandidateView, farmCandidate)
FARM_VALUE_TYPE(CapView, farmCap)
FARM_VALUE_TYPE(CartView, farmCart)
FARM_VALUE_TYPE(DepotView, farmDepot)
FARM_VALUE_TYPE(FairView, farmFair)
FARM_VALUE_TYPE(FigureView, farmFigure)
FARM_VALUE_TYPE(FindView, farmFind)
FARM_VALUE_TYPE(GearView, farmGear)
FARM_VALUE_TYPE(GoalView, farmGoal)
FARM_VALUE_TYPE(GoodView, farmGood)
FARM_VALUE_TYPE(GradesView, farmGrades)
FARM_VALUE_TYPE(GuideView, farmGuide)
FARM_VALUE_TYPE(HandView, farmHand)
FARM_VALUE_TYPE(HerdView, farmHerd)
FARM_VALUE_TYPE(HorseView, farmHorse)
FARM_VALUE_TYPE(HorseForSaleView, farmHorseForSale)
FARM_VALUE_TYPE(HouseView, farmHouse)
FARM_VALUE_TYPE(MorningView, farmMorning)
FARM_VALUE_TYPE(NeighbourView, farmNeighbour)
FARM_VALUE_TYPE(NoteView, farmNote)
FARM_VALUE_TYPE(OddsView, farmOdds)
FARM_VALUE_TYPE(OfferView, farmOffer)
FARM_VALUE_TYPE(PetView, farmPet)
FARM_VALUE_TYPE(ProjectView, farmProject)
FARM_VALUE_TYPE(RequestView, farmRequest)
FARM_VALUE_TYPE(RoadView, farmRoad)
FARM_VALUE_TYPE(RoadsView, farmRoads)
FARM_VALUE_TYPE(RowView, farmRow)
FARM_VALUE_TYPE(ScheduleView, farmSchedule)
FARM_VALUE_TYPE(StallView, farmStall)
FARM_VALUE_TYPE(StatusView, farmStatus)
FARM_VALUE_TYPE(StepView, farmStep)
FARM_VALUE_TYPE(StewardView, farmSteward)
FARM_VALUE_TYPE(StopView, farmStop)
FARM_VALUE_TYPE(TallyView, farmTally)
FARM_VALUE_TYPE(TripView, farmTrip)
FARM_VALUE_TYPE(WareView, farmWare)
FARM_VALUE_TYPE(WarningView, farmWarning)
FARM_VALUE_TYPE(Overview, farmOverview)

} // namespace petyard

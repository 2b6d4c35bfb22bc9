file(GLOB behaviours CONFIGURE_DEPENDS behaviours/*.cpp toys/*.cpp toys/*.h)

petyard_library(stage
    SOURCES Actor.cpp Actor.h ActOffers.cpp Body.cpp BugVisitor.cpp BugVisitor.h DayKeeper.cpp DayKeeper.h
            FarmCast.cpp FarmCast.h Floor.cpp Grip.cpp
            Landmarks.cpp Lawn.cpp LawnGifts.cpp LawnGifts.h LawnWays.cpp Ledges.cpp Pastimes.cpp Pastimes.h Stage.cpp
            Stage.h Errands.cpp SpeakingFirst.cpp SpeakingFirst.h Thanks.cpp Thanks.h
            StageSync.cpp StageSync.h ThrowMeter.cpp Touch.cpp UserWatch.cpp Walk.cpp Walls.cpp Whims.cpp
            YardTurns.cpp ${behaviours}
    PUBLIC petyard_home petyard_sprites)

petyard_library(stage
    SOURCES Actor.cpp Actor.h ActorErrand.cpp ActorPose.cpp ActorWill.cpp Floor.cpp Grip.cpp Landmarks.cpp Lawn.cpp
            LawnWays.cpp Ledges.cpp Lookout.cpp Stage.cpp Stage.h Swing.cpp Troupe.cpp Troupe.h
    PUBLIC petyard_home petyard_sprites)

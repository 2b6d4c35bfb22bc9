petyard_library(stage
    SOURCES Actor.cpp Actor.h ActorPose.cpp ActorWill.cpp Floor.cpp Grip.cpp Lawn.cpp Ledges.cpp Lookout.cpp
            Stage.cpp Stage.h Swing.cpp Troupe.cpp Troupe.h
    PUBLIC petyard_home petyard_sprites)

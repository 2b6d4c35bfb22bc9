petyard_library(stage
    SOURCES Actor.cpp Actor.h ActorErrand.cpp ActorPose.cpp ActorWill.cpp Floor.cpp Grip.cpp Landmarks.cpp Lawn.cpp
            LawnWays.cpp Ledges.cpp UserWatch.cpp Stage.cpp Stage.h ThrowMeter.cpp StageSync.cpp StageSync.h
    PUBLIC petyard_home petyard_sprites)

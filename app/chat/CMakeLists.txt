find_package(Qt6Keychain REQUIRED)

petyard_library(chat
    SOURCES Address.cpp CommandCall.cpp CommandCall.h Keys.cpp ModelCall.cpp ModelCall.h Prompt.cpp
            ReminderWish.cpp Repertoire.cpp ReplyStream.cpp ServerCall.cpp ServerCall.h Understanding.cpp
    PUBLIC petyard_core Qt6::Network
    PRIVATE petyard_petfile Qt6Keychain::Qt6Keychain)

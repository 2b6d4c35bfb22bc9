find_package(Qt6Keychain REQUIRED)

petyard_library(chat
    SOURCES Address.cpp Keys.cpp ModelCall.cpp ModelCall.h Prompt.cpp Repertoire.cpp ReplyStream.cpp
            Understanding.cpp
    PUBLIC petyard_core Qt6::Network
    PRIVATE petyard_petfile Qt6Keychain::Qt6Keychain)

petyard_library(web
    SOURCES Addresses.cpp Fetcher.cpp Gallery.cpp Links.cpp
    PUBLIC petyard_petfile Qt6::Network)

petyard_library(informants
    SOURCES BusInformant.cpp BusInformant.h GnomeInformant.cpp HyprlandInformant.cpp Informant.h InformedSenses.cpp
            KWinInformant.cpp SessionWatch.cpp SessionWatch.h SocketInformant.cpp SwayInformant.cpp
    PUBLIC petyard_senses Qt6::DBus Qt6::Network)

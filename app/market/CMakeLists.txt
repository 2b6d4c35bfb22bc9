if(NOT TARGET Qt6::HttpServer OR NOT OpenSSL_FOUND)
    message(WARNING "Without Qt HTTP Server and OpenSSL 3, this build can join a market but not host one.")
    return()
endif()

petyard_library(market
    SOURCES Certificate.cpp Desk.cpp Doorway.cpp Hosting.cpp MarketBook.cpp Server.cpp
    PUBLIC petyard_store petyard_petfile Qt6::HttpServer
    PRIVATE OpenSSL::Crypto)
file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/migrations/market/*.sql)
qt_add_resources(petyard_market market_migrations PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${migrations})

qt_add_executable(petyard-market main.cpp)
target_link_libraries(petyard-market PRIVATE petyard_market)
set_target_properties(petyard-market PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/petyard)
add_dependencies(petyard petyard-market)
install(TARGETS petyard-market RUNTIME DESTINATION libexec/petyard)
install(FILES ${PROJECT_SOURCE_DIR}/packaging/petyard-market.service DESTINATION share/doc/petyard/examples)

petyard_library(store
    SOURCES AgendaTables.cpp Bundle.cpp ChatTables.cpp Database.cpp FarmTable.cpp posix/FileWatch.cpp FriendTable.cpp
            KeepsakeTables.cpp MemoryTable.cpp Migrations.cpp PlayPetsTable.cpp Recovery.cpp
            RowCheck.cpp Seal.cpp SettingsTable.cpp Snapshots.cpp
    PUBLIC petyard_farm petyard_playpets
    PRIVATE Qt6::Sql)

file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/migrations/*.sql)
qt_add_resources(petyard_store migrations PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${migrations})

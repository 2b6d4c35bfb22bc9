petyard_library(ui
    SOURCES App.cpp App.h Avatar.cpp Avatar.h CastModel.cpp CastModel.h Discovery.cpp Discovery.h
            FileChooser.cpp FileChooser.h HelperOffer.h
            FriendInfo.cpp FriendInfo.h OutfitOffers.cpp
            FriendsModel.cpp FriendsModel.h Icon.cpp Icon.h Importing.cpp Importing.h ImportNews.cpp
            KeyedListModel.cpp KeyedListModel.h LengthLimit.cpp LengthLimit.h MemoriesModel.cpp MemoriesModel.h
            Painting.cpp Painting.h PetInfo.cpp PetInfo.h
            PetPreview.cpp PetPreview.h PictureItem.cpp PictureItem.h PlayPetsOffer.cpp PlayPetsOffer.h
            ShelfModel.cpp ShelfModel.h SpeechBubble.cpp SpeechBubble.h Sprite.cpp Sprite.h
            Preferences.cpp Preferences.h SomeFriends.cpp SomeFriends.h
            chat/ProviderEditor.cpp chat/ProviderEditor.h
            WindowGrip.cpp WindowGrip.h YardView.cpp YardView.h
            chat/Chat.cpp chat/Chat.h chat/Chats.cpp chat/Chats.h chat/ProviderList.cpp chat/ProviderList.h
            workbench/Backdrop.cpp workbench/Backdrop.h workbench/Cutter.cpp workbench/Cutter.h
            workbench/FolderWatch.cpp workbench/FolderWatch.h
            workbench/ImagePart.cpp workbench/ImagePart.h workbench/Inspection.cpp workbench/Placement.cpp
            workbench/Playback.cpp workbench/Playback.h workbench/Workbench.cpp workbench/Workbench.h
            yard/AlbumModel.cpp yard/AlbumModel.h yard/Camera.cpp yard/Camera.h
            yard/Garden.cpp yard/Garden.h yard/Gifts.cpp yard/Gifts.h
            yard/Outdoors.cpp yard/Outdoors.h yard/Precipitation.cpp yard/Precipitation.h yard/Rows.h
            yard/PhotosModel.cpp yard/PhotosModel.h yard/SurprisesModel.cpp yard/SurprisesModel.h
            yard/YardToys.cpp yard/YardToys.h
            yard/Snores.h yard/Thing.cpp yard/Thing.h yard/PastimesView.cpp yard/PastimesView.h yard/YardList.h yard/ActsModel.cpp yard/ActsModel.h
    PUBLIC petyard_stage Qt6::Quick Qt6::Widgets)
# The generated registration includes each header by its bare name.
target_include_directories(petyard_ui PRIVATE chat workbench yard)
# Classes here name their bases in full, as petyard::Base: Qt 6.4's qmllint cannot follow them otherwise.
qt_add_qml_module(petyard_ui URI Petyard.Ui VERSION 1.0 RESOURCE_PREFIX /qt/qml DEPENDENCIES QtQuick)

include(agents/sources.cmake)
include(farm/sources.cmake)

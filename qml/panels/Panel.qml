pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The side panel: its tabs, and one page. Only the page on show exists, and the chat, which keeps its place.
ColumnLayout {
    id: panel

    required property App app
    // The friend in the yard who is chosen, if any.
    required property string friendId
    // friends, invite, pet, discover, chat, chatOptions, provider, today, garden, seeds, album, editor, look, memories,
    // settings, work or playpets
    property string page: "friends"
    property string editedId: ""
    property string petId: ""
    property int plot: 0
    property string providerName: ""
    property string wantedChatId: ""
    readonly property string chatId: app.friends.presentCount > 0 ? app.presentOrFirst(wantedChatId) : ""
    property bool chatOpened: false
    property string pageBeforeEditor: "friends"
    readonly property string shownPage: visible ? page : ""

    readonly property bool hasFocus: {
        let item = Window.activeFocusItem
        while (item && item !== panel)
            item = item.parent
        return item === panel
    }
    // Where Escape leads. It is empty on the tabs' own pages.
    readonly property string pageAbove: ({ pet: "invite", chatOptions: "chat", provider: "chatOptions", seeds: "garden",
                                           editor: pageBeforeEditor, look: "editor", memories: "editor",
                                           settings: "friends", work: "friends",
                                           playpets: "friends", discover: "invite" })[page] ?? ""

    signal importRequested
    signal chatChosen(friendId: string)

    function edit(wanted: string) {
        // By way of another page, so that the editor saves what was typed and starts afresh.
        pageBeforeEditor = page === "chat" ? "chat" : "friends"
        page = "friends"
        editedId = wanted
        page = "editor"
    }

    spacing: Theme.small
    onShownPageChanged: chatOpened = chatOpened || shownPage === "chat"

    Tabs {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        pages: [
            { key: "friends", glyph: "paw", label: qsTr("Friends") },
            { key: "invite", glyph: "envelope", label: qsTr("Invite") },
            { key: "chat", glyph: "chat", label: qsTr("Chat") },
            { key: "today", glyph: "sun", label: qsTr("Today") },
            { key: "garden", glyph: "sprout", label: qsTr("Garden") },
            { key: "album", glyph: "album", label: qsTr("Album") }
        ]
        current: ({ editor: "friends", look: "friends", pet: "invite", seeds: "garden", chatOptions: "chat",
                    provider: "chat", memories: "friends", discover: "invite" })[panel.page] ?? panel.page
        onChosen: tab => panel.page = tab
    }

    When {
        holds: panel.shownPage === "friends"

        FriendsPage {
            app: panel.app
            onEditRequested: friendId => panel.edit(friendId)
            onLookRequested: friendId => {
                panel.editedId = friendId
                panel.page = "look"
            }
            onInviteRequested: panel.page = "invite"
        }
    }

    When {
        holds: panel.shownPage === "invite"

        InvitePage {
            app: panel.app
            lastPetId: panel.petId
            onImportRequested: panel.importRequested()
            onDiscoverRequested: panel.page = "discover"
            onPetRequested: petId => {
                panel.petId = petId
                panel.page = "pet"
            }
        }
    }

    When {
        holds: panel.shownPage === "discover"

        DiscoverPage {
            app: panel.app
            onFinished: panel.page = "invite"
        }
    }

    When {
        holds: panel.shownPage === "pet"

        PetPage {
            app: panel.app
            petId: panel.petId
            onFinished: panel.page = "invite"
        }
    }

    When {
        holds: panel.chatOpened && panel.chatId !== ""

        ChatPage {
            visible: panel.page === "chat"
            app: panel.app
            friendId: panel.chatId
            onFriendChosen: friendId => panel.chatChosen(friendId)
            onEditRequested: panel.edit(panel.chatId)
            onOptionsRequested: panel.page = "chatOptions"
        }
    }

    When {
        holds: (panel.shownPage === "chat" || panel.shownPage === "chatOptions") && panel.chatId === ""

        Hint {
            Layout.fillWidth: true
            Layout.fillHeight: true
            horizontalAlignment: Text.AlignHCenter
            size: Theme.bodySize
            text: qsTr("Invite a friend to chat with.")
        }
    }

    When {
        holds: panel.shownPage === "chatOptions" && panel.chatId !== ""

        ChatOptionsPage {
            app: panel.app
            friendId: panel.chatId
            onFinished: panel.page = "chat"
            onProviderRequested: name => {
                panel.providerName = name
                panel.page = "provider"
            }
        }
    }

    When {
        holds: panel.shownPage === "provider"

        ProviderPage {
            app: panel.app
            friendId: panel.chatId
            savedName: panel.providerName
            onFinished: panel.page = "chatOptions"
        }
    }

    When {
        holds: panel.shownPage === "garden"

        GardenPage {
            app: panel.app
            friendId: panel.friendId
            onSeedsRequested: plot => {
                panel.plot = plot
                panel.page = "seeds"
            }
        }
    }

    When {
        holds: panel.shownPage === "seeds"

        SeedPage {
            app: panel.app
            plot: panel.plot
            onFinished: panel.page = "garden"
        }
    }

    When {
        holds: panel.shownPage === "album"

        AlbumPage {
            app: panel.app
        }
    }

    When {
        holds: panel.shownPage === "editor"

        EditorPage {
            app: panel.app
            friendId: panel.editedId
            onFinished: panel.page = panel.pageBeforeEditor
            onLookRequested: panel.page = "look"
            onMemoriesRequested: panel.page = "memories"
        }
    }

    When {
        holds: panel.shownPage === "memories"

        MemoriesPage {
            app: panel.app
            friendId: panel.editedId
            onFinished: panel.page = "editor"
        }
    }

    When {
        holds: panel.shownPage === "today"

        SurprisesPage {
            app: panel.app
            friendId: panel.friendId
        }
    }

    When {
        holds: panel.shownPage === "look"

        LookPage {
            app: panel.app
            friendId: panel.editedId
            onFinished: panel.page = "editor"
        }
    }

    When {
        holds: panel.shownPage === "settings"

        SettingsPage {
            app: panel.app
            onFinished: panel.page = "friends"
            onPlayPetsRequested: panel.page = "playpets"
        }
    }

    When {
        holds: panel.shownPage === "work"

        WorkPage {
            app: panel.app
            onFinished: panel.page = "friends"
        }
    }

    When {
        holds: panel.shownPage === "playpets"

        PlayPetsPage {
            app: panel.app
            onFinished: panel.page = "friends"
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

ColumnLayout {
    id: page

    required property App app
    required property string friendId
    property bool searching: false

    signal friendChosen(friendId: string)
    signal editRequested
    signal optionsRequested

    function setSearching(on: bool) {
        searching = on
        searchField.clear()
        chat.search = ""
        on ? searchField.forceActiveFocus() : conversation.takeFocus()
    }

    spacing: Theme.small
    Component.onCompleted: conversation.takeFocus()
    onFriendIdChanged: {
        if (searching)
            setSearching(false)
    }
    onVisibleChanged: {
        if (visible)
            conversation.takeFocus()
    }

    Chat {
        id: chat

        app: page.app
        friendId: page.friendId
    }

    FriendInfo {
        id: pal

        app: page.app
        friendId: page.friendId
    }

    RowLayout {
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.gap
        spacing: 0
        z: 1

        Face {
            Layout.rightMargin: Theme.gap
            implicitWidth: 48
            app: page.app
            sheet: pal.sheet
            portrait: pal.portrait
        }

        ColumnLayout {
            spacing: 2

            Words {
                Layout.fillWidth: true
                text: pal.name
                size: Theme.titleSize
                Accessible.role: Accessible.Heading
            }

            Hearts {
                level: pal.level
                size: 14
            }
        }

        RoundButton {
            glyph: "search"
            lit: page.searching
            text: qsTr("Search the chat")
            onClicked: page.setSearching(!page.searching)
        }

        RoundButton {
            glyph: "pencil"
            text: qsTr("Edit friend")
            onClicked: page.editRequested()
        }

        RoundButton {
            glyph: "more"
            text: qsTr("Chat options")
            onClicked: page.optionsRequested()
        }
    }

    Field {
        id: searchField

        Layout.fillWidth: true
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        visible: page.searching
        glyph: "search"
        placeholderText: qsTr("Words to find")
        Accessible.name: placeholderText
        onTextEdited: pause.restart()
        Keys.onEscapePressed: page.setSearching(false)

        Timer {
            id: pause

            interval: 200
            onTriggered: chat.search = searchField.text
        }
    }

    FaceRow {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        visible: !page.searching && page.app.friends.presentCount > 1
        app: page.app
        exceptId: page.friendId
        size: page.app.friends.presentCount > 9 ? 25 : 34
        wording: qsTr("Chat with %1")
        onChosen: friendId => {
            page.friendChosen(friendId)
            conversation.takeFocus()
        }
    }

    Rule {}

    Conversation {
        id: conversation

        app: page.app
        chat: chat
        name: pal.name
    }
}

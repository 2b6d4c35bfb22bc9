import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The chat in the mini window.
Rectangle {
    id: sheet

    required property App app
    required property string friendId

    signal friendChosen(friendId: string)
    signal finished

    radius: Theme.cardRadius
    color: Theme.panel
    border.color: Theme.line
    Component.onCompleted: conversation.takeFocus()

    Chat {
        id: chat

        app: sheet.app
        friendId: sheet.friendId
    }

    FriendInfo {
        id: pal

        app: sheet.app
        friendId: sheet.friendId
    }

    WindowGrip {
        width: sheet.width
        height: 44
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: 6
        anchors.bottomMargin: Theme.small
        spacing: 2

        RowLayout {
            Layout.fillHeight: false
            Layout.leftMargin: Theme.large
            Layout.rightMargin: Theme.small
            spacing: Theme.tiny
            z: 1

            Words {
                Layout.fillWidth: true
                text: pal.name
                size: Theme.nameSize
                Accessible.role: Accessible.Heading
            }

            RoundButton {
                implicitWidth: 30
                implicitHeight: 30
                visible: sheet.app.friends.presentCount > 1
                glyph: "paw"
                text: qsTr("Next friend")
                onClicked: sheet.friendChosen(sheet.app.presentAfter(sheet.friendId))
            }

            RoundButton {
                implicitWidth: 30
                implicitHeight: 30
                glyph: "close"
                text: qsTr("Close the chat")
                onClicked: sheet.finished()
            }
        }

        Conversation {
            id: conversation

            app: sheet.app
            chat: chat
            name: pal.name
        }
    }
}

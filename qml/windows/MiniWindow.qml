pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

AppWindow {
    id: window

    readonly property bool pinned: app.settings.miniOnTop
    property bool chatOpen: false
    // The chooser that is open: acts, toys, or none.
    property string choosing: ""
    property string touchedId: ""
    readonly property string chosenId: app.cast.count > 1 && app.cast.indexOf(touchedId) >= 0 ? touchedId : app.cast.firstKey
    readonly property string chatId: chatOpen && app.friends.presentCount > 0 ? app.presentOrFirst(touchedId) : ""
    // In a small window the chat takes the scene's place.
    readonly property int chatWidth: chatId === "" ? 0 : width >= 560 ? 300 : width

    component Button: RoundButton {
        implicitWidth: 30
        implicitHeight: 30
    }

    title: "Petyard Mini"
    flags: Qt.Window | Qt.FramelessWindowHint | (pinned ? Qt.WindowStaysOnTopHint : 0)
    width: 420
    height: 280
    minimumWidth: 240
    minimumHeight: 160
    color: "transparent"
    onEscaped: {
        if (notice.visible && notice.enabled)
            notice.close()
        else if (choosing !== "")
            choosing = ""
        else if (app.toys.featherOut)
            app.toys.putAway("feather")
        else
            chatOpen = false
    }

    WindowGrip {
        anchors.fill: parent
    }

    Connections {
        function onChatRequested(friendId: string) {
            window.touchedId = friendId
            window.chatOpen = true
        }

        target: window.app
    }

    Scene {
        id: scene

        // It reaches under the chat's round corners.
        width: window.chatWidth < window.width ? Math.min(window.width, window.width - window.chatWidth + Theme.large)
                                               : window.width
        height: window.height
        enabled: window.chatWidth < window.width
        app: window.app
        // Farther back for a crowd.
        subject: window.app.cast.count > 4 ? Qt.rect(150, 250, 1004, 620) : Qt.rect(260, 290, 660, 440)
        radius: Theme.cardRadius
        bottomMargin: 10
        playable: false
        chosenId: window.chosenId
        onTouched: friendId => window.touchedId = friendId
        onMenuRequested: friendId => window.app.edit(friendId)
        onBugChosen: window.app.pastimes.chaseBug(window.chosenId)

        HoverHandler {
            id: pointer
        }

        PushButton {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            anchors.bottomMargin: Theme.large
            implicitHeight: 36
            radius: height / 2
            visible: window.app.friends.presentCount === 0
            tone: "floating"
            text: qsTr("Invite a friend")
            onClicked: window.app.openYard()
        }

        Card {
            id: buttons

            anchors.top: parent.top
            anchors.right: parent.right
            anchors.margins: Theme.small
            anchors.rightMargin: window.chatWidth > 0 ? Theme.huge : Theme.small
            width: row.width + 6
            height: 36
            radius: height / 2
            floating: true
            // A notice covers them.
            visible: !notice.visible
            // Not hidden, so that the keyboard can still reach them.
            opacity: pointer.hovered || row.activeFocus ? 1 : 0

            FocusScope {
                id: row

                anchors.centerIn: parent
                width: childrenRect.width
                height: 30

                Row {
                    Button {
                        visible: window.app.friends.presentCount > 0
                        glyph: "chat"
                        lit: window.chatOpen
                        text: qsTr("Chat")
                        onClicked: window.chatOpen = !window.chatOpen
                    }

                    Button {
                        visible: window.app.cast.count > 0
                        glyph: "sparkle"
                        lit: window.choosing === "acts"
                        text: qsTr("Ask")
                        onClicked: window.choosing = lit ? "" : "acts"
                    }

                    Button {
                        visible: window.app.cast.count > 0
                        glyph: "ball"
                        lit: window.choosing === "toys"
                        text: qsTr("Toys")
                        onClicked: window.choosing = lit ? "" : "toys"
                    }

                    Button {
                        glyph: "pin"
                        lit: window.pinned
                        text: window.pinned ? qsTr("Stop keeping on top") : qsTr("Keep on top")
                        onClicked: window.app.settings.miniOnTop = !window.pinned
                    }

                    Button {
                        glyph: "expand"
                        text: qsTr("Open the yard")
                        onClicked: window.app.openYard()
                    }

                    Button {
                        glyph: "close"
                        text: qsTr("Close")
                        onClicked: window.close()
                    }
                }
            }
        }

        When {
            holds: window.choosing === "acts" && window.app.cast.count > 0

            ActChooser {
                x: buttons.x + buttons.width - width
                y: buttons.y + buttons.height + Theme.tiny
                maximumWidth: buttons.x + buttons.width - Theme.small
                app: window.app
                friendId: window.chosenId
                onFinished: window.choosing = ""
            }
        }

        When {
            holds: window.choosing === "toys" && window.app.cast.count > 0

            ToyChooser {
                x: buttons.x + buttons.width - width
                y: buttons.y + buttons.height + Theme.tiny
                scale: Math.min(1, (buttons.x + buttons.width - Theme.small) / width, (scene.height - y - Theme.tiny) / height)
                transformOrigin: Item.TopRight
                app: window.app
                friendId: window.chosenId
                onFinished: window.choosing = ""
            }
        }

        WindowGrip {
            id: corner

            anchors.right: parent.right
            anchors.rightMargin: window.chatWidth > 0 ? Theme.large : 0
            anchors.bottom: parent.bottom
            width: 28
            height: 28
            resizes: true
            activeFocusOnTab: true
            Accessible.role: Accessible.Grip
            Accessible.name: qsTr("Move or resize the window")
            Accessible.description: qsTr("Arrows move, Shift+arrows resize")

            FocusRing {
                anchors.margins: 2
                visible: corner.activeFocus
            }

            Tag {
                anchors.right: parent.left
                visible: corner.activeFocus
                text: corner.Accessible.description
                color: Theme.ink
                ink: Theme.panel
                maximumWidth: scene.width - 64
            }

            Icon {
                x: 2
                y: 2
                visible: pointer.hovered || corner.activeFocus
                name: "grip"
                color: "white"
            }
        }

        Notice {
            id: notice

            x: Theme.small
            y: Theme.small
            width: (window.chatWidth > 0 ? scene.width - Theme.large : scene.width) - 2 * Theme.small
            app: window.app
        }
    }

    When {
        holds: window.chatId !== ""

        MiniChat {
            x: window.width - width
            width: window.chatWidth
            height: window.height
            app: window.app
            friendId: window.chatId
            onFriendChosen: friendId => window.touchedId = friendId
            onFinished: window.chatOpen = false
        }
    }

    CallBanner {
        x: Math.round((scene.width - width) / 2)
        y: window.chatWidth < window.width ? window.height - height - Theme.small : 48
        maximumWidth: scene.width - 64
        day: window.app.day
    }
}

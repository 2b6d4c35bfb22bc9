pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

ColumnLayout {
    id: page

    required property App app
    // More than the tallest screen shows.
    readonly property int cardsAtOnce: 30

    signal editRequested(friendId: string)
    signal lookRequested(friendId: string)
    signal inviteRequested

    spacing: Theme.small

    ScrollPage {
        Layout.fillWidth: true
        Layout.fillHeight: true
        // Cards are made as the end comes near, by the wheel or by Tab.
        onContentYChanged: {
            if (contentY + 2 * height > contentHeight && some.most < page.app.friends.count)
                some.most += page.cardsAtOnce
        }

        Hint {
            Layout.fillWidth: true
            Layout.topMargin: Theme.huge
            visible: page.app.friends.count === 0
            text: qsTr("Nobody lives here yet.")
            size: Theme.bodySize
            horizontalAlignment: Text.AlignHCenter
        }

        PushButton {
            Layout.fillWidth: true
            visible: page.app.settings.hidden
            glyph: "hide"
            text: qsTr("Desktop friends are hidden. Show them")
            onClicked: page.app.settings.hidden = false
        }

        Repeater {
            model: SomeFriends {
                id: some

                all: page.app.friends
                most: page.cardsAtOnce
            }

            FriendCard {
                id: card

                Layout.fillWidth: true
                app: page.app
                onEditRequested: page.editRequested(card.friendId)
                onLookRequested: page.lookRequested(card.friendId)
            }
        }
    }

    PushButton {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        glyph: "plus"
        text: qsTr("Invite a friend")
        onClicked: page.inviteRequested()
    }
}

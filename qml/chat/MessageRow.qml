pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

// One message, under the day that it opens.
Column {
    id: row

    required property Chat chat
    required property string words
    required property bool mine
    required property string speakerId
    required property string guestName
    required property string day
    required property bool cutShort
    required property bool growing
    readonly property string shown: !growing ? words : chat.growth === "" ? "• • •" : chat.growth
    readonly property int indent: Theme.large + 36

    spacing: 2

    Hint {
        width: row.width
        height: 28
        visible: row.day !== ""
        text: row.day
        horizontalAlignment: Text.AlignHCenter
    }

    Hint {
        x: row.indent + Theme.small
        width: row.width - x
        visible: row.guestName !== ""
        text: row.guestName
    }

    Item {
        width: row.width
        height: balloon.height

        FriendInfo {
            id: speaker

            app: row.chat.app
            friendId: row.speakerId
        }

        Face {
            x: Theme.large
            anchors.bottom: parent.bottom
            implicitWidth: 30
            visible: !row.mine
            app: row.chat.app
            sheet: row.mine ? "" : speaker.sheet
            portrait: row.mine ? "" : speaker.portrait
        }

        Rectangle {
            id: balloon

            x: row.mine ? row.width - width - Theme.large : row.indent
            width: Math.ceil(label.contentWidth) + 2 * Theme.gap
            height: label.height + 2 * 9
            radius: 14
            color: row.mine ? Theme.accent : Theme.sunken

            // Not Words, so that it can be selected and copied.
            TextEdit {
                id: label

                x: Theme.gap
                y: 9
                width: row.width - row.indent - 2 * Theme.huge - Theme.large
                text: row.shown
                readOnly: true
                selectByMouse: true
                activeFocusOnTab: false
                textFormat: TextEdit.PlainText
                wrapMode: TextEdit.Wrap
                horizontalAlignment: TextEdit.AlignLeft
                color: row.mine ? Theme.overAccent : Theme.ink
                selectionColor: color
                selectedTextColor: balloon.color
                font.family: Theme.boldFamily
                font.weight: Font.Bold
                font.pixelSize: Theme.bodySize
                Accessible.role: Accessible.StaticText
                Accessible.name: text
                Accessible.description: row.mine ? qsTr("You") : row.guestName || speaker.name
            }
        }
    }

    Hint {
        x: row.indent + Theme.small
        visible: row.cutShort
        text: qsTr("Cut short")
    }
}

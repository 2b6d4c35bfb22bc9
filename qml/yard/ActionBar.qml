import QtQuick
import Petyard
import Petyard.Ui

// What can be done with the chosen friend.
Card {
    id: bar

    required property App app
    required property string friendId

    signal editRequested

    component Action: Pressable {
        id: action

        required property string glyph
        required property color tint

        implicitWidth: Math.max(58, label.implicitWidth + Theme.gap)
        implicitHeight: 52

        Rectangle {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 3
            width: 38
            height: 30
            radius: 11
            color: action.shaded(action.tint)

            Icon {
                anchors.centerIn: parent
                name: action.glyph
                color: Theme.ink
            }
        }

        Words {
            id: label

            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            text: action.text
            size: Theme.captionSize
            Accessible.ignored: true
        }
    }

    implicitWidth: row.width + 2 * Theme.small
    implicitHeight: 60
    radius: Theme.surfaceRadius
    floating: true

    Row {
        id: row

        anchors.centerIn: parent

        Action {
            text: qsTr("Pat")
            glyph: "heart"
            tint: Theme.rose
            onClicked: bar.app.pat(bar.friendId)
        }

        Action {
            visible: bar.app.hasDesktop
            text: qsTr("Desktop")
            glyph: "desktop"
            tint: Theme.blue
            onClicked: bar.app.run("set", [bar.friendId, "place=desktop"])
        }

        Action {
            text: qsTr("Edit")
            glyph: "pencil"
            tint: Theme.butter
            onClicked: bar.editRequested()
        }
    }
}

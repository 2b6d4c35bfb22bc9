pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

// What a friend can be asked to do. It is made anew for each opening.
Card {
    id: chooser

    required property App app
    required property string friendId
    required property real maximumWidth

    signal finished

    width: flow.childrenRect.width + 2 * Theme.small
    height: flow.height + 2 * Theme.small
    radius: Theme.surfaceRadius
    floating: true
    Keys.onEscapePressed: finished()

    // Keeps clicks from the yard behind.
    MouseArea {
        anchors.fill: parent
    }

    Flow {
        id: flow

        x: Theme.small
        y: Theme.small
        width: chooser.maximumWidth - 2 * Theme.small
        spacing: 6

        Repeater {
            model: ActsModel {
                app: chooser.app
                friendId: chooser.friendId
            }

            PushButton {
                required property string key
                required property string label

                implicitHeight: Theme.chipHeight
                horizontalPadding: Theme.gap
                radius: height / 2
                tone: "soft"
                text: label
                onClicked: {
                    chooser.app.act(chooser.friendId, key)
                    chooser.finished()
                }
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

// The toys and snacks that a friend can be offered.
Card {
    id: chooser

    required property App app
    required property string friendId

    signal finished

    component Offer: Pressable {
        id: offer

        required property string name
        required property string label
        required property string picture
        // Of the picture's height to its width.
        readonly property real aspect: name === "cushion" ? 50 / 180 : name === "box" ? 118 / 212 : 1

        implicitWidth: Math.max(68, caption.implicitWidth + Theme.small)
        implicitHeight: 62
        text: label

        Rectangle {
            anchors.fill: parent
            radius: offer.radius
            color: offer.shaded(Theme.card)
        }

        Thing {
            anchors.centerIn: parent
            anchors.verticalCenterOffset: -9
            width: offer.aspect < 1 ? 56 : 38
            height: Math.round(width * offer.aspect)
            app: chooser.app
            name: offer.picture
        }

        Words {
            id: caption

            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            anchors.bottomMargin: 2
            text: offer.text
            size: Theme.captionSize
            Accessible.ignored: true
        }
    }

    width: column.width + 2 * Theme.small
    height: column.height + 2 * Theme.small
    radius: Theme.surfaceRadius
    floating: true
    Keys.onEscapePressed: finished()

    // Keeps clicks from the yard behind.
    MouseArea {
        anchors.fill: parent
    }

    Column {
        id: column

        x: Theme.small
        y: Theme.small
        spacing: Theme.tiny

        Row {
            anchors.horizontalCenter: parent.horizontalCenter

            Repeater {
                model: chooser.app.toys.kinds

                Offer {
                    onClicked: {
                        chooser.app.bringToy(chooser.friendId, name)
                        chooser.finished()
                    }
                }
            }
        }

        Grid {
            anchors.horizontalCenter: parent.horizontalCenter
            columns: 5
            horizontalItemAlignment: Grid.AlignHCenter

            Repeater {
                model: chooser.app.toys.snacks

                Offer {
                    onClicked: {
                        chooser.app.feed(chooser.friendId, name)
                        chooser.finished()
                    }
                }
            }
        }

        PushButton {
            anchors.horizontalCenter: parent.horizontalCenter
            implicitHeight: Theme.chipHeight
            visible: chooser.app.toys.anyOut
            radius: height / 2
            tone: "soft"
            text: qsTr("Put the toys away")
            onClicked: {
                chooser.app.putToysAway()
                chooser.finished()
            }
        }
    }
}

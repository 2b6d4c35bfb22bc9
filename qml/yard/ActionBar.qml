pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

// What can be done with the chosen friend.
Card {
    id: bar

    required property App app
    required property string friendId
    property bool narrow: false
    property bool asking: false
    property bool offering: false

    signal editRequested
    signal photoRequested

    component Action: Pressable {
        id: action

        required property string glyph
        required property color tint
        property color ink: Theme.ink

        implicitWidth: Math.max(bar.narrow ? 38 : 56, label.implicitWidth + Theme.tiny)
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
                color: action.ink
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
    onAskingChanged: offering = offering && !asking
    onOfferingChanged: asking = asking && !offering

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
            text: qsTr("Treat")
            glyph: "biscuit"
            tint: Theme.butter
            onClicked: bar.app.pastimes.serveTreats(bar.friendId)
        }

        // One click puts the feather away, since it follows the pointer everywhere.
        Action {
            readonly property bool waving: bar.app.toys.featherOut

            text: waving ? qsTr("Put away") : qsTr("Toys")
            glyph: waving ? "close" : "ball"
            tint: waving || bar.offering ? Theme.accent : Theme.lilac
            ink: waving || bar.offering ? Theme.overAccent : Theme.ink
            onClicked: {
                if (waving)
                    bar.app.toys.putAway("feather")
                else
                    bar.offering = !bar.offering
            }
            Keys.onEscapePressed: event => {
                event.accepted = bar.offering
                bar.offering = false
            }
        }

        Action {
            text: qsTr("Water")
            glyph: "drop"
            tint: Theme.blue
            onClicked: bar.app.garden.water(bar.friendId)
        }

        // One button throughout, so that the keyboard's focus stays on it.
        Action {
            readonly property bool biting: bar.app.pastimes.biting

            text: biting ? qsTr("Reel in") : bar.app.pastimes.fishing ? qsTr("Stop") : qsTr("Fish")
            glyph: "fish"
            tint: biting ? Theme.accent : Theme.mint
            ink: biting ? Theme.overAccent : Theme.ink
            onClicked: {
                if (biting)
                    bar.app.pastimes.reelIn()
                else if (bar.app.pastimes.fishing)
                    bar.app.pastimes.stopFishing()
                else
                    bar.app.pastimes.startFishing(bar.friendId)
            }
        }

        Action {
            text: qsTr("Net")
            glyph: "net"
            tint: Theme.rose
            onClicked: bar.app.pastimes.chaseBug(bar.friendId)
        }

        Action {
            text: qsTr("Ask")
            glyph: "sparkle"
            tint: bar.asking ? Theme.accent : Theme.mint
            ink: bar.asking ? Theme.overAccent : Theme.ink
            onClicked: bar.asking = !bar.asking
            Keys.onEscapePressed: event => {
                event.accepted = bar.asking
                bar.asking = false
            }
        }

        Action {
            text: qsTr("Photo")
            glyph: "camera"
            tint: Theme.lilac
            onClicked: bar.photoRequested()
        }

        Action {
            visible: bar.app.hasDesktop
            text: qsTr("Desktop")
            glyph: "desktop"
            tint: Theme.blue
            onClicked: bar.app.setOutside(bar.friendId, true)
        }

        Action {
            text: qsTr("Edit")
            glyph: "pencil"
            tint: Theme.butter
            onClicked: bar.editRequested()
        }
    }

    When {
        holds: bar.offering

        ToyChooser {
            x: Math.round((bar.width - width) / 2)
            y: -height - Theme.small
            app: bar.app
            friendId: bar.friendId
            onFinished: bar.offering = false
        }
    }

    When {
        holds: bar.asking

        ActChooser {
            x: Math.round((bar.width - width) / 2)
            y: -height - Theme.small
            maximumWidth: bar.width
            app: bar.app
            friendId: bar.friendId
            onFinished: bar.asking = false
        }
    }
}

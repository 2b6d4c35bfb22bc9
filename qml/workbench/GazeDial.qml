pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

// Sixteen directions on a ring. Dragging round it, or the arrow keys, turn the pet's gaze.
Rectangle {
    id: dial

    required property Playback playback

    function turnTo(gaze: int) {
        const within = (gaze + 16) % 16
        playback.hold(9 + Math.floor(within / 8), within % 8)
    }

    function aimAt(x: real, y: real) {
        turnTo(Math.round(Math.atan2(x - width / 2, height / 2 - y) * 8 / Math.PI))
    }

    implicitWidth: 96
    implicitHeight: 96
    radius: width / 2
    color: Theme.sunken
    opacity: enabled ? 1 : 0.55
    activeFocusOnTab: true
    Accessible.role: Accessible.Dial
    Accessible.name: qsTr("Gaze")
    Keys.onLeftPressed: turnTo(Math.max(0, playback.gaze) - 1)
    Keys.onRightPressed: turnTo(playback.gaze + 1)

    Hint {
        anchors.centerIn: parent
        text: dial.enabled ? qsTr("Gaze") : qsTr("No gazes")
        Accessible.ignored: true
    }

    Repeater {
        model: 16

        Rectangle {
            required property int index
            readonly property bool current: dial.playback.gaze === index

            x: dial.radius + (dial.radius - 10) * Math.sin(index * Math.PI / 8) - radius
            y: dial.radius - (dial.radius - 10) * Math.cos(index * Math.PI / 8) - radius
            width: current ? 16 : index % 4 === 0 ? 8 : 5
            height: width
            radius: width / 2
            color: current ? Theme.accent : Theme.outline
        }
    }

    MouseArea {
        id: hand

        anchors.fill: parent
        onPressed: dial.aimAt(hand.mouseX, hand.mouseY)
        onPositionChanged: dial.aimAt(hand.mouseX, hand.mouseY)
    }

    FocusRing {
        around: dial.radius
        visible: dial.activeFocus
    }
}

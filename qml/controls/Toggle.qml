import QtQuick
import Petyard

// A labelled switch. It shows `on` and only asks for the opposite, so a refusal leaves it true.
Pressable {
    id: control

    required property bool on

    signal switched(on: bool)

    implicitHeight: Theme.chipHeight
    Accessible.role: Accessible.CheckBox
    Accessible.checked: on
    onClicked: switched(!on)

    contentItem: Words {
        text: control.text
        rightPadding: track.width + Theme.small
        Accessible.ignored: true
    }

    Rectangle {
        id: track

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        width: 44
        height: 26
        radius: height / 2
        color: control.shaded(control.on ? Theme.accent : Theme.outline)

        Rectangle {
            x: control.on ? track.width - width - 3 : 3
            y: 3
            width: 20
            height: 20
            radius: 10
            color: Theme.card
        }
    }
}

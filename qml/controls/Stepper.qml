import QtQuick
import QtQuick.Layouts
import Petyard

// A small whole number, with a button for each way. It shows `value` and only asks for another.
RowLayout {
    id: stepper

    required property string text
    required property int value

    signal stepped(value: int)

    spacing: Theme.tiny

    Hint {
        text: stepper.text
        wrapMode: Text.NoWrap
    }

    PushButton {
        implicitWidth: Theme.chipHeight
        implicitHeight: Theme.chipHeight
        tone: "soft"
        text: "−"
        Accessible.name: qsTr("%1: fewer").arg(stepper.text)
        onClicked: stepper.stepped(stepper.value - 1)
    }

    Words {
        Layout.preferredWidth: 22
        text: stepper.value
        horizontalAlignment: Text.AlignHCenter
    }

    PushButton {
        implicitWidth: Theme.chipHeight
        implicitHeight: Theme.chipHeight
        tone: "soft"
        text: "+"
        Accessible.name: qsTr("%1: more").arg(stepper.text)
        onClicked: stepper.stepped(stepper.value + 1)
    }
}

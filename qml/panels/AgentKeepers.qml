pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

// The friends that an agent can be given to, as chips that wrap.
Flow {
    id: keepers

    required property App app
    required property string title
    required property string assignedId

    signal chosen(friendId: string)

    component Chip: Pressable {
        id: chip

        required property string friendId
        readonly property bool current: keepers.assignedId === friendId

        width: Math.min(implicitWidth, keepers.width)
        implicitHeight: Theme.chipHeight
        horizontalPadding: Theme.gap
        radius: height / 2
        Accessible.role: Accessible.RadioButton
        Accessible.name: qsTr("Give %1 to %2").arg(keepers.title).arg(text)
        Accessible.checked: current
        onClicked: keepers.chosen(friendId)

        background: Rectangle {
            radius: chip.radius
            color: chip.current ? Theme.ink : chip.shaded(Theme.sunken)
        }

        contentItem: Words {
            text: chip.text
            color: chip.current ? Theme.panel : Theme.ink
            Accessible.ignored: true
        }
    }

    spacing: Theme.tiny

    Chip {
        friendId: ""
        text: qsTr("First friend")
    }

    Repeater {
        model: keepers.app.friends

        Chip {
            required property string name
            required property bool dismissed
            required property string parkedReason

            visible: !dismissed && parkedReason === ""
            text: name
        }
    }
}

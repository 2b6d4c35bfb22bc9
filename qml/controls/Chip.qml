import QtQuick
import Petyard

// One value of a choice, dark while it is the current one.
Pressable {
    id: chip

    required property bool current
    property int textSize: Theme.bodySize

    implicitHeight: Theme.chipHeight
    horizontalPadding: 6
    radius: height / 2
    Accessible.role: Accessible.RadioButton
    Accessible.checked: current

    background: Rectangle {
        radius: chip.radius
        color: chip.current ? Theme.ink : chip.shaded(Theme.sunken)
    }

    contentItem: Words {
        text: chip.text
        size: chip.textSize
        color: chip.current ? Theme.panel : Theme.ink
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard

// Things to choose among, in as many rows as they need. Each entry has an id and a name.
Flow {
    id: chips

    required property var entries
    // The ids that are lit.
    required property var lit
    property bool many: false

    signal chosen(id: string)

    // The list with that id added, or taken out. The oldest give way beyond `most`.
    function toggled(id: string, most: int): var {
        return lit.includes(id) ? lit.filter(each => each !== id) : lit.concat([id]).slice(-most)
    }

    Layout.fillWidth: true
    spacing: Theme.tiny

    Each {
        entries: chips.entries

        Pressable {
            id: chip

            required property var entry
            readonly property bool current: chips.lit.includes(entry.id)

            width: Math.min(Math.max(implicitWidth, 36), chips.width)
            implicitHeight: 30
            horizontalPadding: Theme.small
            radius: height / 2
            text: entry.name
            Accessible.role: chips.many ? Accessible.CheckBox : Accessible.RadioButton
            Accessible.checked: current
            onClicked: chips.chosen(entry.id)

            background: Rectangle {
                radius: chip.radius
                color: chip.current ? Theme.ink : chip.shaded(Theme.sunken)
            }

            contentItem: Words {
                text: chip.text
                size: 13
                horizontalAlignment: Text.AlignHCenter
                color: chip.current ? Theme.panel : Theme.ink
                Accessible.ignored: true
            }
        }
    }
}

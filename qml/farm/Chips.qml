pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard

// Things to choose among, in as many rows as they need. Each entry has an id and a name.
Flow {
    id: chips

    property alias entries: each.entries
    // The ids that are lit.
    property list<string> lit
    // Whether it is all the others that are.
    property bool inverted: false
    property bool many: false

    signal chosen(id: string)

    // The list with that id added, or taken out. The oldest give way beyond `most`.
    function toggled(id: string, most: int): list<string> {
        return lit.includes(id) ? Array.from(lit).filter(each => each !== id) : lit.concat([id]).slice(-most)
    }

    Layout.fillWidth: true
    spacing: Theme.tiny

    Each {
        id: each

        Pressable {
            id: chip

            required property string key
            required property string caption
            readonly property bool current: chips.lit.includes(key) !== chips.inverted

            width: Math.min(Math.max(implicitWidth, 36), chips.width)
            implicitHeight: 30
            horizontalPadding: Theme.small
            radius: height / 2
            text: caption
            Accessible.role: chips.many ? Accessible.CheckBox : Accessible.RadioButton
            Accessible.checked: current
            onClicked: chips.chosen(key)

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

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard

// One of a few values, as a row of chips. It shows `value` and only asks for another, so a refusal leaves it true.
RowLayout {
    id: choices

    required property list<string> values
    required property list<string> labels
    required property string value

    signal chosen(value: string)

    spacing: values.length > 4 ? Theme.tiny : Theme.small

    Repeater {
        model: choices.values.length

        Pressable {
            id: chip

            required property int index
            readonly property bool current: choices.value === choices.values[index]

            Layout.fillWidth: true
            implicitHeight: Theme.chipHeight
            horizontalPadding: 6
            radius: height / 2
            text: choices.labels[index] ?? ""
            Accessible.role: Accessible.RadioButton
            Accessible.checked: current
            onClicked: choices.chosen(choices.values[index])

            background: Rectangle {
                radius: chip.radius
                color: chip.current ? Theme.ink : chip.shaded(Theme.sunken)
            }

            contentItem: Words {
                text: chip.text
                size: choices.values.length > 4 ? 13 : Theme.bodySize
                color: chip.current ? Theme.panel : Theme.ink
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }
        }
    }
}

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

        Chip {
            required property int index

            Layout.fillWidth: true
            current: choices.value === choices.values[index]
            text: choices.labels[index] ?? ""
            textSize: choices.values.length > 4 ? 13 : Theme.bodySize
            onClicked: choices.chosen(choices.values[index])
        }
    }
}

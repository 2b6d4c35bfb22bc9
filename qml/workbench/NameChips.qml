pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard

// A titled choice among any number of names, which wraps. It is hidden while there is none.
RowLayout {
    id: chips

    required property string title
    required property list<string> names
    required property string current

    signal chosen(name: string)

    visible: names.length > 0

    Hint {
        Layout.alignment: Qt.AlignTop
        Layout.preferredWidth: 64
        Layout.preferredHeight: Theme.chipHeight
        text: chips.title
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.tiny

        Repeater {
            model: chips.names.length

            PushButton {
                required property int index

                implicitHeight: Theme.chipHeight
                text: chips.names[index] ?? ""
                tone: text === chips.current ? "primary" : "soft"
                Accessible.description: chips.title
                Accessible.checkable: true
                Accessible.checked: text === chips.current
                onClicked: chips.chosen(text)
            }
        }
    }
}

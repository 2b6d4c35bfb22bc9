import QtQuick
import QtQuick.Layouts
import Petyard

// A number to type, with its name. The rules check it.
RowLayout {
    id: amount

    required property string name
    property alias text: field.text

    // So many of that good, as an order lists them. None is no wish.
    function wishesFor(good: string): list<string> {
        return Number(text) === 0 ? [] : [good + "=" + text]
    }

    Layout.fillWidth: true
    spacing: Theme.small

    Words {
        Layout.fillWidth: true
        text: amount.name
        wrapMode: Text.Wrap
        Accessible.ignored: true
    }

    Field {
        id: field

        implicitWidth: 96
        implicitHeight: Theme.chipHeight
        maximumLength: 7
        inputMethodHints: Qt.ImhDigitsOnly
        Accessible.name: amount.name
    }
}

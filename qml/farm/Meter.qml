import QtQuick
import QtQuick.Layouts
import Petyard

// A named bar.
RowLayout {
    id: meter

    required property string text
    // From 0 to 1.
    required property real part
    property string figure: ""
    property color color: Theme.accent

    Layout.fillWidth: true
    spacing: Theme.small
    Accessible.role: Accessible.ProgressBar
    Accessible.name: text + " " + (figure || Math.round(100 * part) + "%")

    Words {
        Layout.preferredWidth: 96
        text: meter.text
        size: 13
        Accessible.ignored: true
    }

    Rectangle {
        Layout.fillWidth: true
        implicitHeight: 10
        radius: 5
        color: Theme.sunken

        Rectangle {
            width: meter.part > 0 ? Math.max(height, parent.width * Math.min(meter.part, 1)) : 0
            height: parent.height
            radius: 5
            color: meter.color
        }
    }

    Words {
        Layout.preferredWidth: 48
        visible: text !== ""
        text: meter.figure
        size: 13
        horizontalAlignment: Text.AlignRight
        Accessible.ignored: true
    }
}

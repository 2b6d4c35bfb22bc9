import QtQuick
import QtQuick.Layouts
import Petyard

// A page's title, with the way back.
RowLayout {
    id: heading

    required property string text

    signal back

    spacing: Theme.tiny

    RoundButton {
        Layout.leftMargin: Theme.small
        objectName: "wayBack"
        glyph: "back"
        text: qsTr("Back")
        explains: false
        onClicked: heading.back()
    }

    Words {
        Layout.fillWidth: true
        Layout.rightMargin: Theme.large
        text: heading.text
        size: Theme.titleSize
        Accessible.role: Accessible.Heading
    }
}

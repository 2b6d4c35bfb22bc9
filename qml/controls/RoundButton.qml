import QtQuick
import Petyard
import Petyard.Ui

// An icon alone. Its text is its accessible name, and shows while the pointer rests on it.
Pressable {
    id: control

    required property string glyph
    property bool floating: false
    property bool lit: false
    property color ground: floating ? Theme.card : "transparent"
    property bool explains: true

    implicitWidth: 36
    implicitHeight: 36
    radius: height / 2

    background: Item {
        Rectangle {
            y: 2
            width: parent.width
            height: parent.height
            visible: control.floating
            radius: control.radius
            color: Theme.shadow
        }

        Rectangle {
            anchors.fill: parent
            radius: control.radius
            color: control.shaded(control.lit ? Theme.accentSoft : control.ground)
        }
    }

    Icon {
        anchors.centerIn: parent
        width: control.height > 30 ? 20 : 16
        height: width
        name: control.glyph
        color: control.lit ? Theme.accentInk : Theme.ink
    }

    Tag {
        anchors.top: parent.bottom
        anchors.topMargin: 6
        anchors.right: parent.right
        visible: control.explains && (control.hovered || control.visualFocus) && !control.down
        text: control.text
        color: Theme.ink
        ink: Theme.panel
        maximumWidth: 260
    }
}

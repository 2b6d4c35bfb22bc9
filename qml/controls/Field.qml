import QtQuick
import QtQuick.Templates as T
import Petyard
import Petyard.Ui

T.TextField {
    id: control

    property string glyph: ""

    implicitWidth: 200
    implicitHeight: Theme.fieldHeight
    leftPadding: glyph === "" ? 14 : 40
    rightPadding: 14
    verticalAlignment: TextInput.AlignVCenter
    selectByMouse: true
    color: Theme.ink
    selectionColor: Theme.accent
    selectedTextColor: Theme.overAccent
    font.family: Theme.boldFamily
    font.weight: Font.Bold
    font.pixelSize: Theme.bodySize

    background: FieldFrame {
        focused: control.activeFocus
    }

    Icon {
        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: 18
        height: 18
        name: control.glyph
        color: Theme.muted
    }

    Words {
        anchors.fill: parent
        leftPadding: control.leftPadding
        rightPadding: control.rightPadding
        visible: control.text === "" && control.preeditText === ""
        text: control.placeholderText
        color: Theme.muted
        strong: false
        Accessible.ignored: true
    }
}

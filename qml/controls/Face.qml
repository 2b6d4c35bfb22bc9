import QtQuick
import Petyard
import Petyard.Ui

// A friend's avatar on a pastel disc; a paw while it has no look.
Rectangle {
    id: face

    required property App app
    required property string sheet
    required property string portrait

    implicitWidth: 52
    implicitHeight: implicitWidth
    radius: width / 2
    color: Theme.mint

    Avatar {
        anchors.fill: parent
        app: face.app
        sheet: face.sheet
        portrait: face.portrait
    }

    Icon {
        anchors.centerIn: parent
        width: face.width / 2
        height: width
        visible: face.sheet === ""
        name: "paw"
        color: Theme.muted
    }
}

import QtQuick
import QtQuick.Templates as T
import Petyard

T.ScrollBar {
    id: control

    implicitWidth: 12
    horizontalPadding: pressed || hovered ? 3 : 4
    minimumSize: 0.06
    hoverEnabled: true
    visible: size < 1

    contentItem: Rectangle {
        radius: width / 2
        color: control.pressed ? Theme.ink : Theme.outline
    }
}

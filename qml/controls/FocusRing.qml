import QtQuick
import Petyard

Rectangle {
    property real around: Theme.controlRadius

    anchors.fill: parent
    anchors.margins: -3
    radius: around + 3
    color: "transparent"
    border.width: 2
    border.color: Theme.gold
}

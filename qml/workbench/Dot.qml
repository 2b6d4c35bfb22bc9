import QtQuick
import Petyard

// Marks a point of a frame.
Rectangle {
    property point centre

    x: Math.round(centre.x) - width / 2
    y: Math.round(centre.y) - height / 2
    implicitWidth: 10
    implicitHeight: 10
    radius: width / 2
    border.color: Theme.ink
}

import QtQuick
import Petyard

// A few words on a pill.
Rectangle {
    id: tag

    required property string text
    property color ink: Theme.muted
    property real maximumWidth: 150

    implicitWidth: Math.ceil(label.width) + 2 * 9
    implicitHeight: 22
    radius: height / 2
    color: Theme.sunken

    Words {
        id: label

        anchors.centerIn: parent
        width: Math.min(implicitWidth, tag.maximumWidth)
        text: tag.text
        color: tag.ink
        size: Theme.captionSize
    }
}

import QtQuick
import Petyard

// A raised surface. Over the painting it has a shadow and no border.
Item {
    id: card

    property real radius: Theme.cardRadius
    property color color: Theme.card
    property bool floating: false

    Rectangle {
        y: card.floating ? 2 : 1
        width: card.width
        height: card.height
        radius: card.radius
        color: card.floating ? Theme.shadow : Theme.line
    }

    Rectangle {
        anchors.fill: parent
        radius: card.radius
        color: card.color
        border.width: card.floating ? 0 : 1
        border.color: Theme.line
    }
}

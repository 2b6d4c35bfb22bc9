import QtQuick
import Petyard

// A part of the painting that answers a click, and says what it does while the pointer is on it.
Placed {
    id: thing

    // In the painting's units.
    required property rect box
    required property string text
    // For what no button of the window does as well.
    property bool takesFocus: false

    signal chosen

    spot: Qt.point(box.x, box.y)

    Pressable {
        id: button

        width: thing.box.width * thing.view.zoom
        height: thing.box.height * thing.view.zoom
        focusPolicy: thing.takesFocus ? Qt.TabFocus : Qt.NoFocus
        text: thing.text
        Accessible.ignored: !thing.takesFocus
        onClicked: thing.chosen()

        HoverHandler {
            cursorShape: Qt.PointingHandCursor
        }
    }

    Tag {
        parent: thing.parent
        x: thing.x + Math.round((button.width - width) / 2)
        y: thing.y - height
        z: 15000
        visible: thing.visible && (button.hovered || button.visualFocus)
        text: thing.text
        color: Theme.card
        ink: Theme.ink
        maximumWidth: 240
    }
}

import QtQuick
import Petyard

// The painted gate, which leads to the farm.
Placed {
    id: gate

    signal chosen

    spot: Qt.point(726, 432)

    Pressable {
        id: button

        x: -width / 2
        y: -height
        width: 80 * gate.view.zoom
        height: 92 * gate.view.zoom
        // The barn button is the same for the keyboard.
        focusPolicy: Qt.NoFocus
        text: qsTr("To the farm")
        Accessible.ignored: true
        onClicked: gate.chosen()

        HoverHandler {
            cursorShape: Qt.PointingHandCursor
        }
    }

    Tag {
        x: -Math.round(width / 2)
        y: -button.height - height
        visible: button.hovered
        text: button.text
        color: Theme.card
        ink: Theme.ink
    }
}

import QtQuick
import Petyard

// Something in the scene that can be pointed at. It says what a click will do.
Pressable {
    id: spot

    // The layer above the scene. There `z` decides who takes a click, and not who stands in front.
    required property Item above
    // The guide asks for it.
    property bool pointed: false

    parent: above

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }

    Tag {
        parent: spot.above
        x: Math.max(Theme.tiny, Math.min(Math.round(spot.x + (spot.width - width) / 2), spot.above.width - width - Theme.tiny))
        y: Math.round(spot.y) - height - Theme.tiny
        z: spot.hovered ? 1001 : 1000
        visible: spot.visible && spot.enabled && (spot.hovered || spot.activeFocus || spot.pointed)
        text: spot.text
        maximumWidth: 300
        color: spot.pointed ? Theme.accent : Theme.card
        ink: spot.pointed ? Theme.overAccent : Theme.ink
    }
}

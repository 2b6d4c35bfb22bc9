import QtQuick
import Petyard

// Something in the scene that can be pointed at. It says what a click will do.
Pressable {
    id: spot

    // The layer above the scene, where the words go.
    required property Item labels
    // The middle of its top edge, in that layer.
    required property point peak
    // The guide asks for it.
    property bool pointed: false

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }

    Tag {
        parent: spot.labels
        x: Math.max(Theme.tiny, Math.min(Math.round(spot.peak.x - width / 2), spot.labels.width - width - Theme.tiny))
        y: Math.round(spot.peak.y) - height - Theme.tiny
        z: spot.hovered ? 1 : 0
        visible: spot.visible && spot.enabled && (spot.hovered || spot.activeFocus || spot.pointed)
        text: spot.text
        maximumWidth: 300
        color: spot.pointed ? Theme.accent : Theme.card
        ink: spot.pointed ? Theme.overAccent : Theme.ink
    }
}

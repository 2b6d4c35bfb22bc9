import QtQuick
import Petyard.Ui

// What a friend holds. Where no hand is drawn it hangs from the torso, so any pet can hold it.
Item {
    id: held

    required property YardView view
    required property Sprite sprite
    readonly property int side: sprite.facesLeft ? -1 : 1
    readonly property bool overhead: sprite.prop === "umbrella"
    readonly property real length: Math.max(60 * view.zoom, sprite.bodySize.height) * (overhead ? 1.3 : 1)
    // From the rod's tip to the float.
    readonly property point line: sprite.prop !== "rod" ? Qt.point(0, 0)
        : Qt.point((view.app.pastimes.floatSpot.x - sprite.feet.x) * view.zoom - x - tip.x, (view.app.pastimes.floatSpot.y - sprite.feet.y) * view.zoom - y - tip.y - 6)

    x: Math.round(overhead ? sprite.torso.x - side * 0.22 * length : sprite.hand.x)
    y: Math.round(overhead ? sprite.torso.y : sprite.hand.y)
    // An umbrella's stem passes behind the face.
    z: overhead ? -1 : 0

    Rectangle {
        id: tip

        x: held.side * held.length * 184 / 256
        y: -held.length * 152 / 256
        width: Math.hypot(held.line.x, held.line.y)
        height: 1
        visible: held.sprite.prop === "rod" && held.view.app.pastimes.cast
        transformOrigin: Item.Left
        rotation: Math.atan2(held.line.y, held.line.x) * 180 / Math.PI
        antialiasing: true
        color: "#d0ffffff"
    }

    Item {
        rotation: held.sprite.prop === "net" && held.sprite.busy ? held.side * 28 : 0

        Standing {
            view: held.view
            across: held.length / held.view.zoom
            mirrored: held.sprite.facesLeft
            base: Qt.point(mirrored ? 0.75 : 0.25, 0.75)
            name: held.sprite.prop === "" ? "" : "prop-" + held.sprite.prop
        }
    }
}

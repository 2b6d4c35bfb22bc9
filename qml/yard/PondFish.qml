import QtQuick

// A goldfish that makes its slow round of the pond.
Placed {
    id: fish

    // Radians per second; less than 0 for the other way round.
    required property real pace
    required property real reach
    readonly property rect pond: view.app.outdoors.pond
    readonly property real angle: 2 * reach + pace * view.app.outdoors.slowTime

    spot: Qt.point(pond.x + pond.width / 2 * (1 + reach * Math.cos(angle)), pond.y + pond.height / 2 * (1 + reach * Math.sin(angle)))
    z: 0
    visible: view.app.outdoors.season !== "winter"

    Standing {
        view: fish.view
        across: 40
        aspect: 0.5
        name: "pond-fish"
        mirrored: fish.pace * Math.sin(fish.angle) > 0
    }
}

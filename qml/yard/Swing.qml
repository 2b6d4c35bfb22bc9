import QtQuick

// It hangs from the bough, and leans as far as its rider has swung.
Placed {
    id: swing

    readonly property rect box: view.app.outdoors.swingBox
    readonly property real lean: view.app.outdoors.sway / (view.app.outdoors.swingSeat.y - box.y)

    spot: Qt.point(box.x, box.y)

    Standing {
        view: swing.view
        across: swing.box.width
        aspect: swing.box.height / swing.box.width
        base: Qt.point(0, 0)
        name: swing.view.app.outdoors.season === "winter" ? "../swing-snow" : "../swing"
        transform: Matrix4x4 {
            matrix: Qt.matrix4x4(1, swing.lean, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
        }
    }
}

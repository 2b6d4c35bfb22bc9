import QtQuick
import Petyard.Ui

// A picture in the yard's light, with a point of it on its parent's origin.
Thing {
    required property YardView view
    // In the painting's units.
    required property real across
    property real aspect: 1
    // That point, as parts of the width and the height.
    property point base: Qt.point(0.5, 0.5)

    x: -Math.round(width * base.x)
    y: -Math.round(height * base.y)
    width: Math.round(across * view.zoom)
    height: Math.round(width * aspect)
    app: view.app
    tint: view.app.outdoors.tint
}

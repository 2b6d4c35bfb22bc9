import QtQuick
import Petyard.Ui

// A point of the painting, for what stands there. Whatever stands lower is nearer.
Item {
    required property YardView view
    required property point spot

    x: Math.round((spot.x - view.area.x) * view.zoom)
    y: Math.round((spot.y - view.area.y) * view.zoom)
    // In steps, since each new order repaints everything.
    z: Math.round(spot.y / 4)
}

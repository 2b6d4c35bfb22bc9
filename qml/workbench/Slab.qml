pragma ComponentBehavior: Bound
import QtQuick
import Petyard

// A floor, a wall or a ceiling. Its marks slide by as the pet travels, so feet that slip can be seen to.
Rectangle {
    id: slab

    // The side of the pet that it is on: one of Qt's edges.
    required property int edge
    // Where the pet touches it, in the parent.
    required property point contact
    required property point travelled
    readonly property bool upright: edge === Qt.LeftEdge || edge === Qt.RightEdge
    readonly property int thickness: 22
    readonly property int pitch: 48

    x: !upright ? 0 : edge === Qt.LeftEdge ? contact.x - thickness : contact.x
    y: upright ? 0 : edge === Qt.TopEdge ? contact.y - thickness : contact.y
    width: upright ? thickness : parent.width
    height: upright ? parent.height : thickness
    color: Theme.blue
    border.color: Theme.outline
    Accessible.role: Accessible.Graphic
    Accessible.name: upright ? qsTr("The wall") : edge === Qt.TopEdge ? qsTr("The ceiling") : qsTr("The floor")

    Item {
        x: slab.upright ? 0 : -Math.round(slab.travelled.x) % slab.pitch
        y: slab.upright ? -Math.round(slab.travelled.y) % slab.pitch : 0

        Repeater {
            model: Math.ceil(Math.max(slab.width, slab.height) / slab.pitch) + 2

            Rectangle {
                required property int index

                x: slab.upright ? 0 : index * slab.pitch
                y: slab.upright ? index * slab.pitch : 0
                width: slab.upright ? slab.thickness : 1
                height: slab.upright ? 1 : slab.thickness
                color: Theme.outline
            }
        }
    }
}

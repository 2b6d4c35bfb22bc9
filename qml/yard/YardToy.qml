import QtQuick
import Petyard
import Petyard.Ui

// A picture of a toy or a snack. One with a kind can be dragged and thrown, also by the keyboard.
Thing {
    id: toy

    required property YardView view
    required property string picture
    required property rect area
    required property real depth
    required property string kind
    required property string label
    property bool showsFocus: true

    x: Math.round((area.x - view.area.x) * view.zoom)
    y: Math.round((area.y - view.area.y) * view.zoom)
    z: Math.round(depth / 4)
    width: Math.round(area.width * view.zoom)
    height: Math.round(area.height * view.zoom)
    app: view.app
    name: picture
    tint: view.app.outdoors.tint
    activeFocusOnTab: kind !== ""
    Accessible.ignored: kind === ""
    Accessible.role: Accessible.Graphic
    Accessible.name: label
    Accessible.description: qsTr("Space plays with it, the arrow keys move it, and Delete puts it away.")
    Accessible.onPressAction: view.app.toys.poke(kind)
    Keys.onSpacePressed: view.app.toys.poke(kind)
    Keys.onReturnPressed: view.app.toys.poke(kind)
    Keys.onLeftPressed: view.app.toys.nudge(kind, Qt.point(-32, 0))
    Keys.onRightPressed: view.app.toys.nudge(kind, Qt.point(32, 0))
    Keys.onUpPressed: view.app.toys.nudge(kind, Qt.point(0, -24))
    Keys.onDownPressed: view.app.toys.nudge(kind, Qt.point(0, 24))
    Keys.onDeletePressed: view.app.toys.putAway(kind)

    FocusRing {
        around: Theme.cardRadius
        visible: toy.activeFocus && toy.showsFocus
    }

    MouseArea {
        function pointed(): point {
            const here = mapToItem(toy.view, mouseX, mouseY)
            return Qt.point(here.x / toy.view.zoom, here.y / toy.view.zoom)
        }

        anchors.fill: parent
        // A ball is small, and often on the move.
        anchors.margins: toy.kind === "ball" ? -Theme.small : 0
        visible: toy.kind !== ""
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
        preventStealing: true
        onPressed: mouse => mouse.button === Qt.LeftButton ? toy.view.app.toys.press(toy.kind, pointed()) : toy.view.app.toys.putAway(toy.kind)
        onPositionChanged: toy.view.app.toys.dragTo(pointed())
        onReleased: toy.view.app.toys.release()
        onCanceled: toy.view.app.toys.release()
    }
}

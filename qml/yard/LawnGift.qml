import QtQuick
import Petyard

// A gift on the lawn. Dragging or the arrow keys move it, and Delete puts it away.
Placed {
    id: gift

    required property string giftId
    required property string picture
    required property string name
    required property bool shown
    required property real across
    required property real seatHeight
    property bool playable: true

    function nudge(across: real, down: real) {
        view.app.gifts.move(giftId, spot.x + across, spot.y + down)
    }

    // Behind whoever sits on it.
    z: Math.round((spot.y - (seatHeight > 0 ? seatHeight + 8 : 0)) / 4)
    visible: shown

    Standing {
        id: figure

        view: gift.view
        across: gift.across
        base: Qt.point(0.5, 236 / 256)
        name: gift.picture
        activeFocusOnTab: gift.playable
        Accessible.role: Accessible.Graphic
        Accessible.name: gift.name
        Accessible.description: qsTr("The arrow keys move it, and Delete puts it away.")
        Keys.onLeftPressed: gift.nudge(-24, 0)
        Keys.onRightPressed: gift.nudge(24, 0)
        Keys.onUpPressed: gift.nudge(0, -16)
        Keys.onDownPressed: gift.nudge(0, 16)
        Keys.onDeletePressed: gift.view.app.gifts.putAway(gift.giftId)
        transform: Translate {
            x: hand.pulled.x
            y: hand.pulled.y
        }

        FocusRing {
            around: Theme.cardRadius
            visible: figure.activeFocus && gift.playable
        }
    }

    MouseArea {
        id: hand

        property point start
        property point pulled: Qt.point(0, 0)

        anchors.fill: figure
        anchors.margins: figure.width / 6
        anchors.bottomMargin: 0
        cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
        preventStealing: true
        onPressed: start = Qt.point(mouseX, mouseY)
        onPositionChanged: pulled = Qt.point(mouseX - start.x, mouseY - start.y)
        onCanceled: pulled = Qt.point(0, 0)
        onReleased: {
            gift.nudge(pulled.x / gift.view.zoom, pulled.y / gift.view.zoom)
            pulled = Qt.point(0, 0)
        }
    }
}

import QtQuick
import Petyard

// The bug that is about. Clicking it sends a friend after it.
Placed {
    id: bug

    readonly property string picture: view.app.pastimes.bugPicture
    // Not read while it is away, so that it costs nothing then.
    readonly property real time: picture !== "" ? view.app.outdoors.time : 0
    // How far it strays: hardly at all on the ground.
    readonly property real range: view.app.pastimes.bugAltitude / 80

    signal chosen

    spot: view.app.pastimes.bugSpot
    visible: picture !== ""

    Item {
        x: Math.round(16 * bug.range * Math.sin(1.1 * bug.time) * bug.view.zoom)
        y: Math.round((7 * bug.range * Math.sin(2.3 * bug.time) - bug.view.app.pastimes.bugAltitude) * bug.view.zoom)

        Standing {
            view: bug.view
            across: 50
            name: bug.picture === "" ? "" : bug.picture + (Math.floor(5 * bug.time) % 2 === 0 ? "" : "-beat")
            // It has to be found, also at night.
            tint: "white"
            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("A bug")

            MouseArea {
                anchors.fill: parent
                anchors.margins: -Theme.small
                cursorShape: Qt.PointingHandCursor
                onClicked: bug.chosen()
            }
        }
    }
}

import QtQuick
import Petyard

// A mound to dig, or a visitor to greet.
PaintedThing {
    id: surprise

    required property var model
    readonly property bool buried: model.kind === "find"

    box: Qt.rect(model.spot.x - 34, model.spot.y - 54, 68, 60)
    z: Math.round(model.spot.y / 4)
    takesFocus: true
    text: buried ? qsTr("Dig here") : qsTr("Say hello")

    Standing {
        x: Math.round((34 - across / 2) * surprise.view.zoom)
        y: Math.round(54 * surprise.view.zoom - height * (surprise.buried ? 236 / 256 : 168 / 192))
        view: surprise.view
        across: surprise.buried ? 76 : 84
        name: surprise.model.picture
    }
}

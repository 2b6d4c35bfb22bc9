import QtQuick
import Petyard
import Petyard.Ui

// A building, a trough, a patch of grass or the like.
Placed {
    id: prop

    required property FarmVisit visit
    required property farmProp entry
    required property Item above

    signal chosen

    spot: entry.spot

    Standing {
        id: picture

        view: prop.view
        across: prop.entry.size.width
        aspect: prop.entry.size.height / prop.entry.size.width
        base: Qt.point(0.5, 1)
        name: prop.entry.picture
        tint: prop.visit.tint
    }

    Want {
        parent: prop.above
        x: prop.x - width / 2
        y: prop.y + (prop.entry.picture === "" ? Math.round(picture.y / 2) : picture.y) - height / 2
        visit: prop.visit
        item: prop.entry.badge
    }

    Hotspot {
        x: prop.x + picture.x
        y: prop.y + picture.y
        // Buildings and grass give way to whoever stands there; a trough or a truffle only to an animal.
        z: prop.entry.size.height > 100 || prop.entry.isGrass ? 0 : 2
        width: picture.width
        height: picture.height
        visible: prop.entry.use.label !== ""
        // Thirty patches would be thirty stops. The Today page cuts and sows for the keyboard.
        focusPolicy: prop.entry.isGrass ? Qt.NoFocus : Qt.TabFocus
        text: prop.entry.use.label
        above: prop.above
        pointed: prop.entry.pointed
        onClicked: prop.chosen()
    }
}

import QtQuick
import Petyard
import Petyard.Ui

// A building, a trough, a patch of grass or the like.
Placed {
    id: prop

    required property FarmVisit visit
    required property var entry
    required property Item labels

    signal chosen

    spot: entry.spot

    Standing {
        id: picture

        view: prop.view
        across: prop.entry.across
        aspect: prop.entry.tall / prop.entry.across
        base: Qt.point(0.5, 1)
        name: prop.entry.picture
        tint: prop.visit.tint
    }

    Hotspot {
        anchors.fill: picture
        visible: prop.entry.how !== ""
        // Thirty patches would be thirty stops. The Today page cuts and sows for the keyboard.
        focusPolicy: prop.entry.words[0] === "scythe" ? Qt.NoFocus : Qt.TabFocus
        text: prop.entry.label
        labels: prop.labels
        peak: Qt.point(prop.x, prop.y - height)
        pointed: prop.entry.pointed
        onClicked: prop.chosen()
    }
}

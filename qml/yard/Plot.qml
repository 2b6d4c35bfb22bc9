import QtQuick
import Petyard

// A place in the bed, and what grows there.
Placed {
    id: place

    required property int plot
    required property string picture
    required property string name
    required property string status
    required property bool wet
    required property bool blooming
    property bool playable: true

    signal chosen

    Standing {
        view: place.view
        across: 60
        aspect: 1.5
        base: Qt.point(0.5, 204 / 216)
        visible: place.wet
        name: "plant-wet"
    }

    Standing {
        id: plant

        view: place.view
        across: 60
        aspect: 1.5
        base: Qt.point(0.5, 204 / 216)
        name: place.picture
    }

    Pressable {
        id: button

        x: -width / 2
        y: 5 - height
        width: 46 * place.view.zoom
        height: (place.picture === "" ? 24 : place.plot < 4 ? 80 : 34) * place.view.zoom
        visible: place.playable
        // The Garden tab has the same for the keyboard.
        focusPolicy: Qt.NoFocus
        text: place.blooming ? qsTr("Pick the %1").arg(place.name) : place.status === "" ? qsTr("Sow something") : place.name + " · " + place.status
        Accessible.ignored: true
        onClicked: place.chosen()

        HoverHandler {
            cursorShape: Qt.PointingHandCursor
        }
    }

    Tag {
        parent: place.view
        x: Math.max(Theme.tiny, Math.round(place.x - width / 2))
        y: place.y + Theme.gap
        visible: button.hovered
        text: button.text
        maximumWidth: 220
        color: Theme.card
        ink: Theme.ink
    }
}

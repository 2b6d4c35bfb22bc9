pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

// An animal or a friend, with what it wants over its head.
Placed {
    id: figure

    required property FarmVisit visit
    required property farmResident entry
    required property Item above
    readonly property rect body: Qt.rect(-sprite.bodySize.width / 2, -sprite.bodySize.height, sprite.bodySize.width,
                                         sprite.bodySize.height)
    // Its cell's width in pixels, with the sign of the way that it faces.
    readonly property real ahead: (sprite.facesLeft ? -1 : 1) * entry.across * view.zoom

    component Worn: ItemIcon {
        // Across and down the body.
        required property point place
        // In the painting's units, on a friend of the usual size.
        required property real across

        x: Math.round(figure.body.x + figure.body.width * place.x - width / 2)
        y: Math.round(figure.body.y + figure.body.height * place.y - height / 2)
        visible: figure.entry.wears(item)
        visit: figure.visit
        size: Math.round(across * figure.view.zoom * figure.entry.across / 104)
        tint: figure.visit.tint
    }

    signal chosen
    signal detailsRequested

    spot: sprite.feet
    visible: sprite.arrived

    Icon {
        x: -Math.round(width / 2)
        y: -Math.round(height / 2) - 1
        width: Math.round(figure.body.width)
        height: Math.round(14 * figure.view.zoom)
        name: "shadow"
        color: "#404a3229"
    }

    Standing {
        x: Math.round(-width / 2 - Math.sign(figure.ahead) * 0.4 * width - (figure.entry.isFriend ? 0.15 : 0.22) * figure.ahead)
        visible: name !== ""
        view: figure.view
        across: 130
        aspect: 80 / 130
        base: Qt.point(0.5, 1)
        name: figure.entry.cart
        mirrored: sprite.facesLeft
        tint: figure.visit.tint
    }

    Sprite {
        id: sprite

        x: -footing.x
        y: -footing.y
        // Its hotspot takes the clicks.
        enabled: false
        app: figure.view.app
        atFarm: true
        friendId: figure.entry.id
        zoom: figure.view.zoom
        tint: figure.visit.tint
    }

    Worn {
        item: "hat"
        place: Qt.point(0.5, 0.04)
        across: 46
    }

    Worn {
        item: "satchel"
        place: Qt.point(0.8, 0.72)
        across: 24
    }

    Worn {
        item: "gloves"
        place: Qt.point(0.2, 0.7)
        across: 18
    }

    Worn {
        item: "boots"
        place: Qt.point(0.5, 0.92)
        across: 22
    }

    When {
        holds: figure.entry.rider !== ""

        Sprite {
            x: Math.round(-footing.x - 0.1 * figure.ahead)
            y: Math.round(-footing.y - 0.33 * Math.abs(figure.ahead))
            enabled: false
            app: figure.view.app
            atFarm: true
            friendId: figure.entry.rider
            zoom: figure.view.zoom
            tint: figure.visit.tint
        }
    }

    Worn {
        item: figure.entry.held
        visible: item !== ""
        place: Qt.point(0.1, 0.75)
        across: 34
    }

    Want {
        id: badge

        x: -width / 2
        y: Math.round(figure.body.y) - height
        visit: figure.visit
        item: figure.entry.badge
    }

    Hotspot {
        x: figure.x + figure.body.x
        y: figure.y + badge.y
        // A hen goes before a cow, and any animal before a friend.
        z: figure.entry.isFriend ? 1 : 500 - figure.entry.across
        width: figure.body.width
        height: figure.body.height + badge.height
        visible: text !== ""
        text: figure.entry.use.label
        above: figure.above
        pointed: figure.entry.pointed
        Accessible.name: figure.entry.use.page !== "" ? qsTr("About %1").arg(text) : text
        onClicked: figure.chosen()

        TapHandler {
            acceptedButtons: Qt.RightButton
            onTapped: figure.detailsRequested()
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

// An animal or a friend, with what it wants over its head.
Placed {
    id: figure

    required property FarmVisit visit
    required property var entry
    required property Item above
    readonly property rect body: Qt.rect(sprite.x + sprite.body.x * sprite.width, sprite.y + sprite.body.y * sprite.width,
                                         sprite.body.width * sprite.width, sprite.body.height * sprite.width)
    // Across and down the body, and the size in the painting's units.
    readonly property var gearPlaces: ({ hat: [0.5, 0.04, 46], satchel: [0.8, 0.72, 24], gloves: [0.2, 0.7, 18],
                                         boots: [0.5, 0.92, 22], saddle: [0.5, 0.5, 36] })

    signal chosen
    signal detailsRequested

    spot: sprite.spot

    Icon {
        x: -Math.round(width / 2)
        y: -Math.round(height / 2) - 1
        width: Math.round(figure.body.width)
        height: Math.round(14 * figure.view.zoom)
        name: "shadow"
        color: "#404a3229"
    }

    FarmSprite {
        id: sprite

        x: -Math.round(feet.x * width)
        y: -Math.round(feet.y * width)
        width: Math.round(figure.entry.across * figure.view.zoom)
        height: Math.ceil(width * 208 / 192)
        visit: figure.visit
        who: figure.entry.id
        tint: figure.visit.tint
    }

    Each {
        entries: Array.from(figure.entry.gear).map(id => ({ id: id, place: figure.gearPlaces[id] }))
                      .concat(figure.entry.held === "" ? [] : [{ id: figure.entry.held, place: [0.1, 0.75, 34] }])

        ItemIcon {
            required property var entry

            x: Math.round(figure.body.x + figure.body.width * entry.place[0] - width / 2)
            y: Math.round(figure.body.y + figure.body.height * entry.place[1] - height / 2)
            visit: figure.visit
            item: entry.id
            size: Math.round(entry.place[2] * figure.view.zoom)
            tint: figure.visit.tint
        }
    }

    Rectangle {
        id: badge

        x: -width / 2
        y: Math.round(figure.body.y) - height
        width: 24
        height: figure.entry.badge === "" ? 0 : 24
        visible: height > 0
        radius: 12
        color: "#fffefb"
        border.color: "#d9c7aa"

        ItemIcon {
            anchors.centerIn: parent
            visit: figure.visit
            item: figure.entry.badge
            size: 18
        }
    }

    Hotspot {
        x: figure.x + figure.body.x
        y: figure.y + badge.y
        // A hen goes before a cow, and any animal before a friend.
        z: figure.entry.isFriend ? 1 : 500 - figure.entry.across
        width: figure.body.width
        height: figure.body.height + badge.height
        text: figure.entry.label
        above: figure.above
        pointed: figure.entry.pointed
        Accessible.name: figure.entry.how === "page" ? qsTr("About %1").arg(text) : text
        onClicked: figure.chosen()

        TapHandler {
            acceptedButtons: Qt.RightButton
            onTapped: figure.detailsRequested()
        }
    }
}

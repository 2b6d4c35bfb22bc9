pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The painted map, with its closed roads and the teams that are out. A stop that buys produce can be chosen.
Item {
    id: map

    required property FarmVisit visit
    readonly property farmOverview view: visit.view

    component Stop: Pressable {
        id: stop

        required property string key
        required property string caption

        x: Math.min(map.along(key, key, 0, 0) - Math.round(width / 2), map.width - width)
        y: map.along(key, key, 0, 1) - 30
        width: label.width
        height: 62
        text: caption
        onClicked: map.chosen(key)

        Tag {
            id: label

            anchors.bottom: parent.bottom
            text: stop.text
            color: stop.shaded(Theme.card)
            ink: Theme.ink
        }
    }

    signal chosen(stop: string)
    signal neighbourChosen()

    function along(from: string, to: string, part: real, axis: int): real {
        // In the picture's pixels.
        const stops = { home: [90, 300], market: [330, 310], waystation: [300, 120], outpost: [570, 80], supplier: [560, 290],
                        hazel: [64, 140], barley: [204, 356], tawny: [500, 190] }
        return Math.round((stops[from][axis] + part * (stops[to][axis] - stops[from][axis])) * width / 656)
    }

    Layout.fillWidth: true
    implicitHeight: Math.round(width * 400 / 656)

    Thing {
        anchors.fill: parent
        app: map.visit.app
        name: "farm/map"
    }

    Each {
        entries: map.view.roads.stops

        Stop {}
    }

    Stop {
        key: "supplier"
        caption: qsTr("Supplier")
    }

    Each {
        entries: map.view.depot.inMarket ? [] : map.view.neighbours

        Pressable {
            id: neighbour

            required property string key
            required property string caption

            x: map.along(key, key, 0, 0) - width / 2
            y: map.along(key, key, 0, 1) - height / 2
            width: 32
            height: 32
            radius: 16
            text: caption
            onClicked: map.neighbourChosen()

            background: Rectangle {
                radius: neighbour.radius
                color: neighbour.shaded(Theme.card)
            }

            ItemIcon {
                x: 22
                y: -10
                z: -2
                visit: map.visit
                item: "home"
                size: 26
            }

            ItemIcon {
                anchors.centerIn: parent
                visit: map.visit
                item: neighbour.key
                size: 28
            }
        }
    }

    Each {
        entries: map.view.closedRoads

        ItemIcon {
            required property farmRoad entry

            x: map.along(entry.from, entry.to, 0.5, 0) - size / 2
            y: map.along(entry.from, entry.to, 0.5, 1) - size / 2
            visit: map.visit
            item: entry.closedBy
            size: 30
        }
    }

    Each {
        entries: map.view.roads.trips

        Rectangle {
            id: team

            required property farmTrip entry

            x: map.along(entry.from, entry.to, entry.progress, 0) - radius
            y: map.along(entry.from, entry.to, entry.progress, 1) - radius
            width: 36
            height: 36
            radius: 18
            color: entry.heldUp ? Theme.danger : Theme.accent

            Likeness {
                anchors.centerIn: parent
                scale: 0.7
                visit: map.visit
                friendId: team.entry.team[0] ?? ""
            }
        }
    }
}

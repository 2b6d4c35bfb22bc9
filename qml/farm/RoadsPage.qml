pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard

// The map, the teams that are out, the schedules and the carts.
FarmPage {
    id: page

    RoadMap {
        visit: page.visit
        onChosen: stop => page.pageChosen(stop === "supplier" ? "supplier" : "trip", stop)
    }

    Each {
        entries: page.view.roads.roads.filter(road => road.closedBy)

        Entry {
            required property var entry

            visit: page.visit
            item: entry.closedBy
            summary: entry.name + ": " + entry.summary
            urgent: true
        }
    }

    Each {
        entries: page.view.roads.trips

        Entry {
            id: trip

            required property var entry

            visit: page.visit
            item: entry.destination
            title: entry.name
            summary: entry.summary
            urgent: entry.heldUp

            Deed {
                visible: trip.entry.wantsRelief
                visit: page.visit
                text: qsTr("Send relief")
                about: trip.title
                words: ["relieve", trip.entry.id]
                quoted: true
            }

            Deed {
                visible: trip.entry.leg === "out"
                visit: page.visit
                text: qsTr("Turn back")
                about: trip.title
                words: ["recall", trip.entry.id]
                quoted: true
            }
        }
    }

    Each {
        entries: page.view.roads.schedules

        Entry {
            id: schedule

            required property var entry

            visit: page.visit
            item: "book"
            title: entry.name
            summary: entry.summary
            urgent: entry.waiting

            Deed {
                visit: page.visit
                tone: "danger"
                text: qsTr("Call off")
                about: schedule.title
                words: ["cancel", schedule.entry.id]
                quoted: true
            }
        }
    }

    PushButton {
        Layout.fillWidth: true
        tone: "primary"
        text: qsTr("Plan a trip")
        onClicked: page.pageChosen("trip", "")
    }

    Each {
        entries: page.view.roads.carts

        Entry {
            id: cart

            required property var entry

            visit: page.visit
            title: entry.name
            summary: entry.summary

            Deed {
                visible: cart.entry.wear > 0 && !cart.entry.out
                visit: page.visit
                text: qsTr("Repair")
                words: ["repair", cart.entry.id]
                quoted: true
            }
        }
    }
}

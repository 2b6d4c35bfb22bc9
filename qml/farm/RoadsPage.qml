pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The map, the teams that are out, the schedules and the carts.
FarmPage {
    id: page

    RoadMap {
        visit: page.visit
        onChosen: stop => page.pageChosen(stop === "supplier" ? "supplier" : "trip", stop)
        onNeighbourChosen: page.pageChosen("trade", "")
    }

    Each {
        entries: page.view.closedRoads

        Entry {
            required property farmRoad entry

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

            required property farmTrip entry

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
                order: FarmOrders.relieve(trip.entry.id)
            }

            Deed {
                visible: trip.entry.canTurnBack
                visit: page.visit
                text: qsTr("Turn back")
                about: trip.title
                order: FarmOrders.recall(trip.entry.id)
            }
        }
    }

    Each {
        entries: page.view.roads.schedules

        Entry {
            id: schedule

            required property farmSchedule entry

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
                order: FarmOrders.cancel(schedule.entry.id)
            }
        }
    }

    PushButton {
        Layout.fillWidth: true
        tone: "primary"
        text: qsTr("Plan a trip")
        onClicked: page.pageChosen("trip", "")
    }

    PushButton {
        Layout.fillWidth: true
        tone: "soft"
        text: qsTr("Neighbours")
        onClicked: page.pageChosen("trade", "")
    }

    Entry {
        visible: summary !== ""
        visit: page.visit
        item: "outpost"
        title: qsTr("Your outpost")
        summary: page.view.roads.outpostSummary
    }

    Each {
        entries: page.view.roads.carts

        Entry {
            id: cart

            required property farmCart entry

            visit: page.visit
            title: entry.name
            summary: entry.summary

            Deed {
                visible: page.view.status.sites.length > 0 && !cart.entry.out
                visit: page.visit
                text: cart.entry.lent ? qsTr("Take back") : qsTr("Lend")
                about: cart.title
                order: FarmOrders.lendCart(!cart.entry.lent)
            }

            Deed {
                visible: cart.entry.canBeRepaired
                visit: page.visit
                text: qsTr("Repair")
                order: FarmOrders.repair(cart.entry.id)
            }
        }
    }
}

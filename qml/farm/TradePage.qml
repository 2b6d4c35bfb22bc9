pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Offers, the depot and the neighbours.
FarmPage {
    id: page

    Flow {
        Layout.fillWidth: true
        spacing: Theme.tiny

        SmallButton {
            tone: "primary"
            text: qsTr("Make an offer")
            onClicked: page.pageChosen("offer", "anyone")
        }

        SmallButton {
            text: qsTr("Steward")
            onClicked: page.pageChosen("steward", "")
        }

        SmallButton {
            text: qsTr("Real friends")
            onClicked: page.pageChosen("market", "")
        }
    }

    Entry {
        visit: page.visit
        item: "waystation"
        summary: page.view.depot.summary
        urgent: page.view.depot.canCollect

        SmallButton {
            visible: page.view.depot.canCollect
            text: qsTr("Collect")
            onClicked: page.pageChosen("haul", "")
        }
    }

    Each {
        entries: page.view.offers

        Entry {
            id: row

            required property farmOffer entry

            visit: page.visit
            item: entry.face
            sheet: entry.sheet
            summary: (entry.name + " " + entry.summary).trim()

            ColumnLayout {
                spacing: Theme.tiny

                SmallButton {
                    Layout.fillWidth: true
                    visible: row.entry.canAccept || row.entry.canHaul
                    text: row.entry.canAccept ? qsTr("Accept") : qsTr("Send now")
                    Accessible.name: text + ": " + row.entry.name
                    onClicked: page.pageChosen("haul", row.entry.id)
                }

                Deed {
                    Layout.fillWidth: true
                    visible: row.entry.canDecline || row.entry.canWithdraw
                    visit: page.visit
                    tone: "danger"
                    text: row.entry.canDecline ? qsTr("Decline") : qsTr("Call off")
                    about: row.entry.name
                    order: row.entry.canDecline ? FarmOrders.decline(row.entry.id) : FarmOrders.withdraw(row.entry.id)
                }
            }
        }
    }

    Each {
        entries: page.view.neighbours

        Entry {
            id: neighbour

            required property farmNeighbour entry

            visit: page.visit
            item: entry.computer ? entry.id : "home"
            title: entry.name
            summary: entry.summary

            SmallButton {
                text: qsTr("Offer")
                Accessible.name: text + ": " + neighbour.title
                onClicked: page.pageChosen("offer", neighbour.entry.id)
            }
        }
    }
}

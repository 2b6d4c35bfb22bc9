pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Offers, the depot and the neighbours.
FarmPage {
    id: page

    component Link: PushButton {
        implicitHeight: Theme.chipHeight
        horizontalPadding: Theme.gap
        tone: "soft"
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.tiny

        Link {
            tone: "primary"
            text: qsTr("Make an offer")
            onClicked: page.pageChosen("offer", "anyone")
        }

        Link {
            text: qsTr("Steward")
            onClicked: page.pageChosen("steward", "")
        }

        Link {
            text: qsTr("Real friends")
            onClicked: page.pageChosen("market", "")
        }
    }

    Entry {
        visit: page.visit
        item: "waystation"
        summary: page.view.depot.summary
        urgent: page.view.depot.canCollect

        Link {
            visible: page.view.depot.canCollect
            text: qsTr("Collect")
            onClicked: page.pageChosen("haul", "")
        }
    }

    Each {
        entries: page.view.offers

        ColumnLayout {
            id: row

            required property farmOffer entry

            spacing: Theme.tiny

            Entry {
                visit: page.visit
                item: row.entry.face
                sheet: row.entry.sheet
                summary: (row.entry.name + " " + row.entry.summary).trim()
                opacity: row.entry.canAccept || row.entry.canWithdraw ? 1 : 0.65
            }

            Row {
                Layout.alignment: Qt.AlignRight
                visible: row.entry.canAccept || row.entry.canWithdraw
                spacing: Theme.tiny

                Deed {
                    visible: row.entry.canDecline
                    visit: page.visit
                    text: qsTr("Decline")
                    about: row.entry.name
                    order: FarmOrders.decline(row.entry.id)
                }

                Deed {
                    visible: row.entry.canWithdraw
                    visit: page.visit
                    tone: "danger"
                    text: qsTr("Call off")
                    about: row.entry.name
                    order: FarmOrders.withdraw(row.entry.id)
                }

                Link {
                    visible: row.entry.canAccept || row.entry.canHaul
                    text: row.entry.canAccept ? qsTr("Accept") : qsTr("Send now")
                    Accessible.name: text + ": " + row.entry.name
                    onClicked: page.pageChosen("haul", row.entry.id)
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

            Link {
                text: qsTr("Offer")
                Accessible.name: text + ": " + neighbour.title
                onClicked: page.pageChosen("offer", neighbour.entry.id)
            }
        }
    }
}

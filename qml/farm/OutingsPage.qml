pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Where the active friend can go for a few hours.
FarmPage {
    id: page

    Hint {
        Layout.fillWidth: true
        text: qsTr("The active friend goes, with the cat or the dog. Meanwhile a successor does the chores.")
    }

    Each {
        entries: page.view.whoIsOut

        Entry {
            required property farmProject entry

            visit: page.visit
            item: "trail"
            title: entry.name
            summary: entry.summary

            Deed {
                visit: page.visit
                text: qsTr("Wait an hour")
                order: FarmOrders.wait(60)
            }
        }
    }

    Each {
        entries: page.view.outings

        Entry {
            id: outing

            required property farmRow entry

            visit: page.visit
            item: ({ explore: "mushroom", scout: "waystation" })[entry.id] ?? "coin"
            title: entry.name
            summary: entry.summary

            Deed {
                visit: page.visit
                text: qsTr("Go")
                about: outing.title
                order: FarmOrders.outing(outing.entry.id)
            }
        }
    }
}

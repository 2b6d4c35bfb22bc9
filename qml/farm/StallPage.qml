pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The store, and what can be bought or built.
FarmPage {
    id: page

    // store, animals, supplies, gear or buildings
    required property string shelf

    Chips {
        entries: [
            { id: "store", name: qsTr("Store") },
            { id: "animals", name: qsTr("Animals") },
            { id: "supplies", name: qsTr("Supplies") },
            { id: "gear", name: qsTr("Gear") },
            { id: "buildings", name: qsTr("Buildings") }
        ]
        lit: [page.shelf]
        onChosen: id => page.pageChosen("stall", id)
    }

    Meter {
        visible: page.shelf === "store"
        text: qsTr("Weight")
        part: page.view.stall.weight / page.view.stall.space
        figure: page.view.stall.weight
    }

    Deed {
        Layout.fillWidth: true
        visible: page.shelf === "store" && page.view.produce.length > 0
        visit: page.visit
        tone: "primary"
        text: qsTr("Sell all the produce")
        order: FarmOrders.sellProduce()
    }

    Each {
        entries: page.shelf === "store" ? page.view.stall.store : []

        Entry {
            id: good

            required property farmGood entry

            visit: page.visit
            item: entry.good
            title: entry.name
            summary: entry.summary

            Deed {
                visible: good.entry.canIncubate
                visit: page.visit
                text: qsTr("Hatch")
                about: good.title
                order: FarmOrders.incubate(good.entry.id)
            }

            Deed {
                visit: page.visit
                text: qsTr("Sell")
                about: good.title
                order: FarmOrders.sell(good.entry.id, good.entry.lot)
            }
        }
    }

    Each {
        entries: page.shelf === "store" ? [] : page.view.stall[page.shelf]

        Entry {
            id: ware

            required property farmWare entry

            visit: page.visit
            sheet: page.shelf === "animals" ? entry.id : ""
            item: page.shelf === "supplies" || page.shelf === "gear" ? entry.id : ""
            title: entry.lot > 1 ? entry.name + " × " + entry.lot : entry.name
            summary: entry.summary

            Deed {
                visit: page.visit
                text: qsTr("%1 coins").arg(ware.entry.lot * ware.entry.price)
                about: ware.entry.name
                order: FarmOrders.buy(ware.entry.id, ware.entry.lot)
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The store, and what can be bought or built.
FarmPage {
    id: page

    // store, animals, seeds, supplies, gear, buildings, decorations, presents or owned
    required property string shelf
    property string giftFor: view.status.active

    function orderFor(ware: farmWare): farmOrder {
        switch (shelf) {
        case "animals":
            return FarmOrders.buyAnimal(ware.id)
        case "seeds":
            return FarmOrders.plant(ware.id)
        case "presents":
            return FarmOrders.bring(ware.id, ware.isGift ? giftFor : "")
        case "owned":
            return FarmOrders.demolish(ware.id)
        default:
            return FarmOrders.buy(ware.id, ware.lot)
        }
    }

    Chips {
        entries: [
            { id: "store", name: qsTr("Store") },
            { id: "animals", name: qsTr("Animals") },
            { id: "seeds", name: qsTr("Seeds") },
            { id: "supplies", name: qsTr("Supplies") },
            { id: "gear", name: qsTr("Gear") },
            { id: "buildings", name: qsTr("Buildings") },
            { id: "decorations", name: qsTr("Decorations") },
            { id: "presents", name: qsTr("For friends") },
            { id: "owned", name: qsTr("Sell back") }
        ]
        lit: [page.shelf]
        onChosen: id => page.pageChosen("stall", id)
    }

    Hint {
        Layout.fillWidth: true
        visible: text !== ""
        text: ({ store: qsTr("Each piece that a buyer takes lowers the price of the next, for a few days."),
                 seeds: qsTr("A crop takes a patch from the grass, and needs water each day."),
                 decorations: page.view.stall.decorations[0]?.summary,
                 presents: qsTr("A gift goes to:") })[page.shelf] ?? ""
    }

    Chips {
        visible: page.shelf === "presents"
        entries: page.view.friends
        lit: [page.giftFor]
        onChosen: id => page.giftFor = id
    }

    Each {
        entries: page.shelf === "buildings" || page.shelf === "decorations" ? page.view.status.sites : []

        Entry {
            id: site

            required property farmRow entry

            visit: page.visit
            item: "hammer"
            title: entry.name
            summary: entry.summary

            Deed {
                visit: page.visit
                text: qsTr("Help")
                about: site.title
                order: FarmOrders.hammer(site.entry.id)
            }
        }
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
            picture: entry.picture
            title: entry.lot > 1 ? entry.name + " × " + entry.lot : entry.name
            summary: page.shelf === "owned" || page.shelf === "decorations" ? "" : entry.summary

            Deed {
                visit: page.visit
                tone: page.shelf === "owned" ? "danger" : "soft"
                text: qsTr("%1 coins").arg(ware.entry.lot * ware.entry.price)
                about: ware.entry.name
                order: page.orderFor(ware.entry)
            }
        }
    }

    Deed {
        visible: page.shelf === "owned"
        visit: page.visit
        tone: "danger"
        text: qsTr("Start the farm over")
        order: FarmOrders.restart()
    }
}

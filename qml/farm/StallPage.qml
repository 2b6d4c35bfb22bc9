pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard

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
        visible: page.shelf === "store" && page.view.stall.store.some(good => good.sort === "produce")
        visit: page.visit
        tone: "primary"
        text: qsTr("Sell all the produce")
        words: ["sell"]
        quoted: true
    }

    Each {
        entries: page.shelf === "store" ? page.view.stall.store : []

        Entry {
            id: good

            required property var entry

            visit: page.visit
            item: entry.good
            title: entry.name
            summary: entry.summary

            Deed {
                visible: good.entry.hatches && page.view.status.built.includes("incubator")
                visit: page.visit
                text: qsTr("Hatch")
                about: good.title
                words: ["incubate", good.entry.id]
                quoted: true
            }

            Deed {
                visit: page.visit
                text: qsTr("Sell")
                about: good.title
                // Supplies go a few at a time, since the rest may be needed.
                words: ["sell", good.entry.id + "=" + Math.min(good.entry.count, good.entry.sort === "produce" ? 999 : 10)]
                quoted: true
            }
        }
    }

    Each {
        entries: page.shelf === "store" ? [] : page.view.stall[page.shelf]

        Entry {
            id: ware

            required property var entry
            readonly property int count: page.shelf === "supplies" && entry.id !== "medicine" ? 10 : 1

            visit: page.visit
            sheet: page.shelf === "animals" ? entry.id : ""
            item: page.shelf === "supplies" || page.shelf === "gear" ? entry.id : ""
            title: count > 1 ? entry.name + " × " + count : entry.name
            summary: entry.summary

            Deed {
                visit: page.visit
                text: qsTr("%1 coins").arg(ware.count * ware.entry.price)
                about: ware.entry.name
                words: ["buy", ware.entry.id, String(ware.count)]
                quoted: true
            }
        }
    }
}

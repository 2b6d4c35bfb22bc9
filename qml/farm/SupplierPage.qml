pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard

// Choosing horses to buy, and who fetches them.
FarmPage {
    id: page

    property var team: []
    property var wanted: []

    Component.onCompleted: team = page.friends.slice(0, 2).map(pal => pal.id)

    Hint {
        Layout.fillWidth: true
        text: qsTr("These are all that there will ever be. A mare and a stallion can raise more.")
    }

    Label {
        text: qsTr("Who goes")
    }

    Chips {
        id: walkers

        many: true
        entries: page.friends
        lit: page.team
        onChosen: id => page.team = walkers.toggled(id, 2)
    }

    Each {
        entries: [{ id: "mares", name: qsTr("Mares"), mare: true }, { id: "stallions", name: qsTr("Stallions"), mare: false }]

        ColumnLayout {
            id: group

            required property var entry

            Label {
                text: group.entry.name
            }

            Chips {
                id: horses

                many: true
                entries: page.view.herd.supplier.filter(horse => horse.mare === group.entry.mare)
                lit: page.wanted
                onChosen: id => page.wanted = horses.toggled(id, 6)
            }
        }
    }

    Each {
        entries: page.view.herd.supplier.filter(horse => page.wanted.includes(horse.id))

        Entry {
            required property var entry

            visit: page.visit
            sheet: entry.sheet
            title: entry.name
            summary: entry.summary + " · " + qsTr("%1 coins").arg(entry.price)
        }
    }

    Deed {
        Layout.fillWidth: true
        implicitHeight: Theme.fieldHeight
        enabled: page.wanted.length > 0 && page.team.length > 0
        visit: page.visit
        tone: "primary"
        text: qsTr("Ask for a quote")
        words: ["fetch", ...page.wanted]
        options: ({ team: page.team.join(",") })
        quoted: true
    }
}

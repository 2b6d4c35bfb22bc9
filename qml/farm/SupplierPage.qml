pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Choosing horses to buy, and who fetches them.
FarmPage {
    id: page

    property list<string> team
    property list<string> wanted

    component Horses: Chips {
        many: true
        lit: page.wanted
        onChosen: id => page.wanted = toggled(id, 6)
    }

    Component.onCompleted: team = view.usualTeam

    Hint {
        Layout.fillWidth: true
        text: qsTr("These are all that there will ever be. A mare and a stallion can raise more.") + " "
              + qsTr("A strong horse tires slowly, an agile one seldom goes lame, and a clever one learns sooner.")
    }

    Label {
        text: qsTr("Who goes")
    }

    Chips {
        id: walkers

        many: true
        entries: page.view.friends
        lit: page.team
        onChosen: id => page.team = walkers.toggled(id, 2)
    }

    Label {
        text: qsTr("Mares")
    }

    Horses {
        entries: page.view.maresForSale
    }

    Label {
        text: qsTr("Stallions")
    }

    Horses {
        entries: page.view.stallionsForSale
    }

    Each {
        entries: page.view.forSale(page.wanted)

        Entry {
            required property farmHorseForSale entry

            visit: page.visit
            sheet: entry.sheet
            title: entry.name
            summary: entry.summary + " · " + qsTr("%1 coins").arg(entry.price)
        }
    }

    Sending {
        enabled: page.wanted.length > 0 && page.team.length > 0
        visit: page.visit
        order: FarmOrders.fetch(page.wanted, page.team)
    }
}

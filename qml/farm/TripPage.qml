import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Putting a trip together. Its quote comes before anything is taken.
FarmPage {
    id: page

    required property string destination
    property string escort: ""
    property list<string> leftOut
    property int rounds: 1
    property int every: 2
    property int spare: 2
    property bool upkeep: true
    readonly property bool isToOwnOutpost: destination === "outpost" && view.roads.outpostSummary !== ""
    readonly property list<string> supplies: isToOwnOutpost ? Array.from(meals.wishesFor("meal")).concat(Array.from(feed.wishesFor("feed"))) : []

    Chips {
        entries: page.view.roads.stops
        lit: [page.destination]
        onChosen: id => page.pageChosen("trip", id)
    }

    Hint {
        Layout.fillWidth: true
        text: qsTr("Pays today: %1").arg(page.view.stop(page.destination).summary)
    }

    TeamPicker {
        id: party

        view: page.view
    }

    Label {
        visible: party.horse !== ""
        text: qsTr("Spare feed, for detours")
    }

    Numbers {
        visible: party.horse !== ""
        values: [0, 2, 4, 8]
        value: page.spare
        onChosen: id => page.spare = Number(id)
    }

    Label {
        text: qsTr("An escort, against foxes and crows")
    }

    Chips {
        many: true
        entries: page.view.escorts
        lit: [page.escort]
        onChosen: id => page.escort = page.escort === id ? "" : id
    }

    Label {
        visible: page.isToOwnOutpost
        text: qsTr("Supplies for your outpost")
    }

    Amount {
        id: meals

        visible: page.isToOwnOutpost
        name: page.view.tradableName("meal")
        text: "0"
    }

    Amount {
        id: feed

        visible: page.isToOwnOutpost
        name: page.view.tradableName("feed")
        text: "0"
    }

    Label {
        text: page.view.produce.length > 0 ? qsTr("What to take") : qsTr("The store has no produce to take.")
    }

    Chips {
        id: cargo

        many: true
        entries: page.view.produce
        lit: page.leftOut
        inverted: true
        onChosen: id => page.leftOut = cargo.toggled(id, page.leftOut.length + 1)
    }

    Label {
        text: qsTr("Rounds")
    }

    Numbers {
        values: [1, 2, 4, 8, 12]
        value: page.rounds
        onChosen: id => page.rounds = Number(id)
    }

    Label {
        visible: page.rounds > 1
        text: qsTr("Days from one to the next")
    }

    Numbers {
        visible: page.rounds > 1
        values: [0, 1, 2, 3, 7]
        value: page.every
        onChosen: id => page.every = Number(id)
    }

    Toggle {
        Layout.fillWidth: true
        visible: page.rounds > 1 && (party.cart || party.horse !== "")
        text: qsTr("Rest and repair between rounds")
        on: page.upkeep
        onSwitched: on => page.upkeep = on
    }

    Sending {
        enabled: party.team.length > 0 && (page.view.produceBut(page.leftOut).length > 0 || page.supplies.length > 0)
        visit: page.visit
        order: FarmOrders.trip(page.destination, party.team, party.cart, party.horse, page.leftOut.length > 0 ? page.view.produceBut(page.leftOut) : [],
                               page.spare, page.rounds, page.every, page.upkeep, page.escort, page.supplies)
    }
}

import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Putting a trip together. Its quote comes before anything is taken.
FarmPage {
    id: page

    required property string destination
    property list<string> team
    property string horse: ""
    property list<string> leftOut
    property bool cart: false
    property int rounds: 1
    property int every: 2
    property int spare: 2
    property bool upkeep: true

    component Numbers: Chips {
        required property list<int> values
        required property int value

        entries: Array.from(values).map(each => ({ id: String(each), name: String(each) }))
        lit: [String(value)]
    }

    Component.onCompleted: {
        team = view.usualTeam
        cart = view.usualCart
    }

    Chips {
        entries: page.view.roads.stops
        lit: [page.destination]
        onChosen: id => page.pageChosen("trip", id)
    }

    Hint {
        Layout.fillWidth: true
        text: qsTr("Pays today: %1").arg(page.view.stop(page.destination).summary)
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

    Toggle {
        Layout.fillWidth: true
        visible: page.view.roads.carts.length > 0
        text: qsTr("With the handcart")
        on: page.cart
        onSwitched: on => page.cart = on
    }

    Label {
        visible: page.view.trainedHorses.length > 0
        text: qsTr("With a horse")
    }

    Chips {
        visible: page.view.trainedHorses.length > 0
        many: true
        entries: page.view.trainedHorses
        lit: [page.horse]
        onChosen: id => page.horse = page.horse === id ? "" : id
    }

    Label {
        visible: page.horse !== ""
        text: qsTr("Spare feed, for detours")
    }

    Numbers {
        visible: page.horse !== ""
        values: [0, 2, 4, 8]
        value: page.spare
        onChosen: id => page.spare = Number(id)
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
        visible: page.rounds > 1 && (page.cart || page.horse !== "")
        text: qsTr("Rest and repair between rounds")
        on: page.upkeep
        onSwitched: on => page.upkeep = on
    }

    Deed {
        Layout.fillWidth: true
        implicitHeight: Theme.fieldHeight
        enabled: page.team.length > 0 && page.view.produceBut(page.leftOut).length > 0
        visit: page.visit
        tone: "primary"
        text: qsTr("Ask for a quote")
        order: FarmOrders.trip(page.destination, page.team, page.cart, page.horse, page.leftOut.length > 0 ? page.view.produceBut(page.leftOut) : [],
                               page.spare, page.rounds, page.every, page.upkeep)
    }
}

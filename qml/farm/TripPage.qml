import QtQuick
import QtQuick.Layouts
import Petyard

// Putting a trip together. Its quote comes before anything is taken.
FarmPage {
    id: page

    required property string destination
    property var team: []
    property var horse: []
    property var leftOut: []
    property bool cart: false
    property string rounds: "1"
    property string every: "2"
    property string spare: "2"
    readonly property var produce: view.stall.store.filter(good => good.sort === "produce")
                                       .filter((good, index, all) => all.findIndex(other => other.good === good.good) === index)
                                       .map(good => ({ id: good.good, name: good.goodName }))
    readonly property var cargo: produce.map(good => good.id).filter(id => !leftOut.includes(id))
    readonly property var horses: view.herd.horses.filter(each => each.trained)

    function numbers(values: var): var {
        return values.map(value => ({ id: String(value), name: String(value) }))
    }

    Component.onCompleted: {
        team = friends.slice(0, 2).map(pal => pal.id)
        cart = team.length === 2 && view.roads.carts.length > 0
    }

    Chips {
        entries: page.view.roads.stops
        lit: [page.destination]
        onChosen: id => page.pageChosen("trip", id)
    }

    Hint {
        Layout.fillWidth: true
        text: qsTr("Pays today: %1").arg(page.view.roads.stops.find(stop => stop.id === page.destination)?.summary ?? "")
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

    Toggle {
        Layout.fillWidth: true
        visible: page.view.roads.carts.length > 0
        text: qsTr("With the handcart")
        on: page.cart
        onSwitched: on => page.cart = on
    }

    Label {
        visible: page.horses.length > 0
        text: qsTr("With a horse")
    }

    Chips {
        id: mounts

        visible: page.horses.length > 0
        many: true
        entries: page.horses
        lit: page.horse
        onChosen: id => page.horse = mounts.toggled(id, 1)
    }

    Label {
        visible: page.horse.length > 0
        text: qsTr("Spare feed, for detours")
    }

    Chips {
        visible: page.horse.length > 0
        entries: page.numbers([0, 2, 4, 8])
        lit: [page.spare]
        onChosen: id => page.spare = id
    }

    Label {
        text: page.produce.length > 0 ? qsTr("What to take") : qsTr("The store has no produce to take.")
    }

    Chips {
        many: true
        entries: page.produce
        lit: page.cargo
        onChosen: id => page.leftOut = page.leftOut.includes(id) ? page.leftOut.filter(each => each !== id) : page.leftOut.concat([id])
    }

    Label {
        text: qsTr("Rounds")
    }

    Chips {
        entries: page.numbers([1, 2, 4, 8, 12])
        lit: [page.rounds]
        onChosen: id => page.rounds = id
    }

    Label {
        visible: page.rounds !== "1"
        text: qsTr("Days from one to the next")
    }

    Chips {
        visible: page.rounds !== "1"
        entries: page.numbers([1, 2, 3, 7])
        lit: [page.every]
        onChosen: id => page.every = id
    }

    Deed {
        Layout.fillWidth: true
        implicitHeight: Theme.fieldHeight
        enabled: page.team.length > 0 && page.cargo.length > 0
        visit: page.visit
        tone: "primary"
        text: qsTr("Ask for a quote")
        words: ["trip", page.destination]
        options: ({ team: page.team.join(","), cart: page.cart, horse: page.horse[0] ?? false, spare: page.spare, rounds: page.rounds,
                    every: page.every, cargo: page.leftOut.length > 0 ? page.cargo.join(",") : "" })
        quoted: true
    }
}

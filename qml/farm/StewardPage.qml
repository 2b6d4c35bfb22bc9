pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Who trades for the user, and within which caps.
FarmPage {
    id: page

    property string hand: ""
    property string horse: ""
    property list<string> sells

    Component.onCompleted: {
        hand = view.steward.id
        horse = view.steward.horse
        sells = view.steward.sells
        hay.text = view.steward.hay
        feed.text = view.steward.feed
        meals.text = view.steward.meals
    }

    Hint {
        Layout.fillWidth: true
        text: page.view.steward.summary || qsTr("Each morning a steward restocks the store, and takes what is over to the best buyer.")
    }

    Each {
        entries: page.view.caps

        Entry {
            required property farmCap entry

            visit: page.visit
            title: entry.name
            summary: entry.summary
        }
    }

    Label {
        text: qsTr("Steward")
    }

    Chips {
        entries: page.view.friends
        lit: [page.hand]
        onChosen: id => page.hand = id
    }

    Label {
        visible: page.view.knownProduce.length > 0
        text: qsTr("May sell")
    }

    Chips {
        id: produce

        many: true
        entries: page.view.knownProduce
        lit: page.sells
        onChosen: id => page.sells = produce.toggled(id, page.sells.length + 1)
    }

    Label {
        text: qsTr("Keeps in store")
    }

    Amount {
        id: hay

        name: page.view.tradableName("hay")
    }

    Amount {
        id: feed

        name: page.view.tradableName("feed")
    }

    Amount {
        id: meals

        name: page.view.tradableName("meal")
    }

    Label {
        text: qsTr("May spend in all")
    }

    Amount {
        id: coinCap

        name: page.view.tradableName("coins")
        text: "500"
    }

    Amount {
        id: feedCap

        visible: page.horse !== ""
        name: page.view.tradableName("feed")
        text: "20"
    }

    Label {
        visible: page.view.trainedHorses.length > 0
        text: qsTr("With a horse")
    }

    Chips {
        many: true
        entries: page.view.trainedHorses
        lit: [page.horse]
        onChosen: id => page.horse = page.horse === id ? "" : id
    }

    Sending {
        enabled: page.hand !== ""
        visit: page.visit
        order: FarmOrders.appoint(page.hand, page.sells,
                                  Array.from(hay.wishesFor("hay")).concat(Array.from(feed.wishesFor("feed")), Array.from(meals.wishesFor("meal"))),
                                  coinCap.text, page.horse === "" ? "0" : feedCap.text, page.horse)
    }

    Deed {
        visible: page.view.steward.id !== ""
        visit: page.visit
        tone: "danger"
        text: qsTr("Do without a steward")
        order: FarmOrders.dismissSteward()
    }
}

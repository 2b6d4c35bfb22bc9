import QtQuick
import Petyard
import Petyard.Ui

// Putting an offer together.
FarmPage {
    id: page

    // A neighbour's id, or `anyone`.
    required property string partner
    property int rounds: 1

    Chips {
        entries: page.view.partners
        lit: [page.partner]
        onChosen: id => page.pageChosen("offer", id)
    }

    OfferSide {
        id: give

        view: page.view
        title: qsTr("You give")
    }

    OfferSide {
        id: want

        view: page.view
        title: qsTr("You get")
        goods: ["coins"]
    }

    Label {
        text: qsTr("Rounds")
    }

    Numbers {
        values: [1, 2, 4, 8, 12]
        value: page.rounds
        onChosen: id => page.rounds = Number(id)
    }

    TeamPicker {
        id: party

        view: page.view
    }

    Sending {
        enabled: party.team.length > 0 && give.goods.length > 0 && want.goods.length > 0
        visit: page.visit
        order: FarmOrders.offer(page.partner, give.wishes, want.wishes, page.rounds, party.team, party.cart, party.horse)
    }
}

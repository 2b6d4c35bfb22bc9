import QtQuick
import Petyard.Ui

// Naming the team for an offer, or for what waits at the depot.
FarmPage {
    id: page

    // Empty for the depot.
    required property string offerId
    readonly property farmOffer offer: view.offer(offerId)

    Entry {
        visit: page.visit
        item: page.offerId === "" ? "waystation" : page.offer.face
        sheet: page.offer.sheet
        title: page.offer.name
        summary: page.offerId === "" ? page.view.depot.summary : page.offer.summary
    }

    TeamPicker {
        id: party

        view: page.view
    }

    Sending {
        enabled: party.team.length > 0
        visit: page.visit
        order: page.offerId === "" ? FarmOrders.collect(party.team, party.cart, party.horse)
             : page.offer.canAccept ? FarmOrders.accept(page.offerId, party.team, party.cart, party.horse)
             : FarmOrders.haul(page.offerId, party.team, party.cart, party.horse)
    }
}

import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Joining a market of real friends, leaving it, and hosting one.
FarmPage {
    id: page

    Hint {
        Layout.fillWidth: true
        text: page.view.depot.inMarket ? qsTr("This farm is in a market. If it has lost its key, join again with a new one from the host.")
                                       : qsTr("Paste a friend's invitation to trade with real farms. They see your farm's name and its offers, and nothing else.")
    }

    Flow {
        Layout.fillWidth: true
        visible: page.view.depot.inMarket
        spacing: Theme.tiny

        Deed {
            visit: page.visit
            text: qsTr("Ask for news")
            order: FarmOrders.sync()
        }

        Deed {
            visit: page.visit
            text: qsTr("Leave")
            order: FarmOrders.leave(false)
        }

        Deed {
            visit: page.visit
            tone: "danger"
            text: qsTr("It is gone for good")
            order: FarmOrders.leave(true)
        }
    }

    Field {
        id: invitation

        Layout.fillWidth: true
        placeholderText: qsTr("Invitation")
        Accessible.name: placeholderText
    }

    Field {
        id: farmName

        Layout.fillWidth: true
        placeholderText: qsTr("Your farm's name")
        Accessible.name: placeholderText
    }

    Sending {
        enabled: invitation.text !== "" && farmName.text !== ""
        visit: page.visit
        text: qsTr("Join")
        order: FarmOrders.join(invitation.text, farmName.text)
    }

    MarketHosting {
        visit: page.visit
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The morning report, and what has happened since.
FarmPage {
    id: page

    Label {
        text: qsTr("The morning report")
        size: Theme.nameSize
    }

    Hint {
        Layout.fillWidth: true
        text: page.view.status.luck > 33 ? qsTr("It feels like a lucky day.") : page.view.status.luck < -33 ? qsTr("Luck is thin today.") : qsTr("Luck is middling today.")
    }

    Hint {
        Layout.fillWidth: true
        visible: page.view.today.length === 0
        size: Theme.bodySize
        text: qsTr("All is quiet. Point at things on the farm to see what they do.")
    }

    Each {
        entries: page.view.today

        Entry {
            required property farmNote entry

            visit: page.visit
            item: entry.icon
            summary: entry.morning ? entry.summary : entry.time + " · " + entry.summary
            urgent: entry.urgent
        }
    }

    GridLayout {
        Layout.topMargin: Theme.small
        columns: 2
        columnSpacing: Theme.small
        rowSpacing: Theme.small

        PushButton {
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            text: qsTr("Forecast")
            onClicked: page.pageChosen("forecast", "")
        }

        PushButton {
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            text: qsTr("Almanac")
            onClicked: page.pageChosen("almanac", "")
        }

        Deed {
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            visit: page.visit
            text: qsTr("Scythe a patch")
            order: FarmOrders.scytheFullest()
        }

        Deed {
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            visit: page.visit
            text: qsTr("Sow grass")
            order: FarmOrders.sow()
        }

        Deed {
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            visit: page.visit
            text: qsTr("Wait an hour")
            order: FarmOrders.wait(60)
        }

        PushButton {
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            text: qsTr("Outings")
            onClicked: page.pageChosen("outings", "")
        }
    }

    Label {
        visible: page.view.yesterday.length > 0
        text: qsTr("Yesterday")
    }

    Each {
        entries: page.view.yesterday

        Entry {
            required property farmNote entry

            visit: page.visit
            item: entry.icon
            summary: entry.time + " · " + entry.summary
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The week ahead, played by the real rules on a copy of the farm.
FarmPage {
    id: page

    Hint {
        Layout.fillWidth: true
        text: qsTr("The next seven mornings, if you did nothing and only those with jobs worked.") + " " + qsTr("Chance will not go just so.")
    }

    Each {
        entries: page.visit.forecast

        Entry {
            required property farmMorning entry

            visit: page.visit
            title: entry.name
            summary: urgent ? entry.summary + "\n" + entry.troubles : entry.summary
            urgent: entry.troubles !== ""
        }
    }
}

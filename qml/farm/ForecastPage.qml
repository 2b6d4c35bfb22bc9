pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard

// The week ahead, played by the real rules on a copy of the farm.
FarmPage {
    id: page

    Hint {
        Layout.fillWidth: true
        text: qsTr("The next seven mornings, if you did nothing and only those with jobs worked.")
    }

    Each {
        entries: page.view ? page.visit.look(["forecast"]) : []

        Entry {
            required property var entry
            readonly property var troubles: entry.notes.filter(note => note.urgent).map(note => note.summary)

            visit: page.visit
            title: entry.name
            summary: [entry.summary].concat(troubles.slice(0, 3), troubles.length > 3 ? ["…"] : []).join("\n")
            urgent: troubles.length > 0
        }
    }
}

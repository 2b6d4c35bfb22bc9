pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard

// The morning report, and what has happened since.
FarmPage {
    id: page

    readonly property var today: view.report.filter(note => note.day === view.status.day)
    readonly property var yesterday: view.report.filter(note => note.day < view.status.day && !note.morning)

    Label {
        text: qsTr("The morning report")
        size: Theme.nameSize
    }

    Hint {
        Layout.fillWidth: true
        visible: page.today.length === 0
        size: Theme.bodySize
        text: qsTr("All is quiet. Point at things on the farm to see what they do.")
    }

    Each {
        entries: page.today.filter(note => note.urgent).concat(page.today.filter(note => !note.urgent))

        Entry {
            required property var entry

            visit: page.visit
            item: entry.icon
            summary: entry.morning ? entry.summary : entry.time + " · " + entry.summary
            urgent: entry.urgent
        }
    }

    Label {
        visible: page.yesterday.length > 0
        text: qsTr("Yesterday")
    }

    Each {
        entries: page.yesterday

        Entry {
            required property var entry

            visit: page.visit
            item: entry.icon
            summary: entry.time + " · " + entry.summary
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
            words: ["scythe"]
        }

        Deed {
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            visit: page.visit
            text: qsTr("Sow grass")
            words: ["sow"]
            quoted: true
        }

        Deed {
            Layout.fillWidth: true
            Layout.columnSpan: 2
            visit: page.visit
            text: qsTr("Wait an hour")
            words: ["wait", "60"]
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The reminders that wait, and a form for another.
ColumnLayout {
    id: list

    required property WorkingDay day
    property string kind: "in"

    function add() {
        if (day.addReminder(wording.text, kind, time.text || time.placeholderText))
            wording.text = time.text = ""
    }

    spacing: Theme.small

    Words {
        Layout.topMargin: Theme.gap
        text: qsTr("Reminders")
        size: Theme.nameSize
    }

    Repeater {
        model: list.day.reminders

        RemovableRow {
            id: row

            required property string key
            required property string words
            required property string when

            Layout.fillWidth: true
            title: words
            details: when
            onRemoved: list.day.removeReminder(row.key)
        }
    }

    Field {
        id: wording

        Layout.fillWidth: true
        validator: LengthLimit { characters: 200 }
        placeholderText: qsTr("Remind me to…")
        Accessible.name: qsTr("Reminder")
        onAccepted: list.add()
    }

    Choices {
        values: ["in", "at", "every"]
        labels: [qsTr("In"), qsTr("At"), qsTr("Every")]
        value: list.kind
        onChosen: kind => list.kind = kind
    }

    RowLayout {
        Field {
            id: time

            Layout.fillWidth: true
            placeholderText: list.kind === "in" ? "20m" : list.kind === "at" ? "17:30" : "1h"
            Accessible.name: qsTr("When")
            onAccepted: list.add()
        }

        PushButton {
            tone: "primary"
            text: qsTr("Add")
            Accessible.name: qsTr("Add the reminder")
            onClicked: list.add()
        }
    }
}

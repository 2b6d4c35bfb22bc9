import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The working day: agents' sessions, the focus timer, reminders, and how much is heard of friends.
ColumnLayout {
    id: page

    required property App app

    signal finished

    spacing: Theme.tiny

    Heading {
        text: qsTr("Working day")
        onBack: page.finished()
    }

    ScrollPage {
        Layout.fillWidth: true
        Layout.fillHeight: true

        SessionList {
            Layout.fillWidth: true
            day: page.app.day
        }

        FocusCard {
            Layout.fillWidth: true
            day: page.app.day
        }

        ReminderList {
            Layout.fillWidth: true
            day: page.app.day
        }

        Toggle {
            Layout.fillWidth: true
            Layout.topMargin: Theme.gap
            text: qsTr("Notify me")
            on: page.app.settings.notify
            onSwitched: on => page.app.settings.notify = on
        }

        Hint {
            Layout.fillWidth: true
            text: qsTr("When an agent needs you or is done: a notification, and a chime if sound is on.")
        }

        Toggle {
            Layout.fillWidth: true
            text: qsTr("Quiet")
            on: page.app.settings.quiet
            onSwitched: on => page.app.settings.quiet = on
        }

        Hint {
            Layout.fillWidth: true
            text: qsTr("No wandering, chatter or sound. Whatever needs you still shows.")
        }
    }
}

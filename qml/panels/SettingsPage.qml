import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

ColumnLayout {
    id: page

    required property App app

    signal finished
    signal playPetsRequested

    function change(key: string, value: string) {
        app.run("settings", [key + "=" + value])
    }

    spacing: Theme.tiny

    Heading {
        text: qsTr("Settings")
        onBack: page.finished()
    }

    ScrollPage {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Toggle {
            Layout.fillWidth: true
            text: qsTr("Friends wander about")
            on: page.app.settings.wander
            onSwitched: wander => page.change("wander", wander)
        }

        Choices {
            visible: page.app.settings.wander
            values: ["calm", "normal", "tireless"]
            labels: [qsTr("Seldom"), qsTr("Now and then"), qsTr("All day")]
            value: page.app.settings.liveliness
            onChosen: liveliness => page.change("liveliness", liveliness)
        }

        Toggle {
            Layout.fillWidth: true
            text: qsTr("Reduce motion")
            on: page.app.settings.reducedMotion
            onSwitched: reduced => page.change("reducedMotion", reduced)
        }

        Label {
            text: qsTr("Hemisphere")
        }

        Choices {
            values: ["auto", "north", "south"]
            labels: [qsTr("By time zone"), qsTr("North"), qsTr("South")]
            value: page.app.settings.hemisphere
            onChosen: hemisphere => page.change("hemisphere", hemisphere)
        }

        Label {
            text: qsTr("Theme")
        }

        Choices {
            values: ["light", "dark"]
            labels: [qsTr("Light"), qsTr("Dark")]
            value: page.app.settings.theme
            onChosen: theme => page.change("theme", theme)
        }

        DesktopSettings {
            Layout.fillWidth: true
            app: page.app
        }

        Toggle {
            Layout.fillWidth: true
            Layout.topMargin: Theme.large
            text: qsTr("Offer pets from the Codex folder")
            on: page.app.settings.offerCodex
            onSwitched: offer => page.change("offerCodex", offer)
        }

        PushButton {
            Layout.fillWidth: true
            text: qsTr("Bring friends from PlayPets…")
            onClicked: page.playPetsRequested()
        }

        BackupSettings {
            Layout.fillWidth: true
            app: page.app
        }

        AgentSettings {
            Layout.fillWidth: true
            app: page.app
        }
    }

    Hint {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        Layout.bottomMargin: Theme.tiny
        text: qsTr("Closing the window leaves friends on the desktop where they are. Right-click one to come back.")
    }

    PushButton {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        glyph: "power"
        text: qsTr("Quit Petyard")
        onClicked: page.app.run("quit")
    }
}

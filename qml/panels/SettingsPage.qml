import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

ColumnLayout {
    id: page

    required property App app

    signal finished
    signal playPetsRequested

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
            onSwitched: wander => page.app.settings.wander = wander
        }

        Choices {
            visible: page.app.settings.wander
            values: ["calm", "normal", "tireless"]
            labels: [qsTr("Seldom"), qsTr("Now and then"), qsTr("All day")]
            value: page.app.settings.liveliness
            onChosen: liveliness => page.app.settings.liveliness = liveliness
        }

        Toggle {
            Layout.fillWidth: true
            visible: page.app.settings.wander
            text: qsTr("Take it easy on battery")
            on: page.app.settings.calmOnBattery
            onSwitched: calm => page.app.settings.calmOnBattery = calm
        }

        Toggle {
            Layout.fillWidth: true
            text: qsTr("Reduce motion")
            on: page.app.settings.reducedMotion
            onSwitched: reduced => page.app.settings.reducedMotion = reduced
        }

        SoundSettings {
            Layout.fillWidth: true
            settings: page.app.settings
        }

        Label {
            text: qsTr("Friends speak first")
        }

        Choices {
            values: ["off", "seldom", "often"]
            labels: [qsTr("Never"), qsTr("Once a day"), qsTr("More often")]
            value: page.app.settings.chatter
            onChosen: chatter => page.app.settings.chatter = chatter
        }

        Label {
            text: qsTr("Hemisphere")
        }

        Choices {
            values: ["auto", "north", "south"]
            labels: [qsTr("By time zone"), qsTr("North"), qsTr("South")]
            value: page.app.settings.hemisphere
            onChosen: hemisphere => page.app.settings.hemisphere = hemisphere
        }

        Label {
            text: qsTr("Theme")
        }

        Choices {
            values: ["light", "dark", "system"]
            labels: [qsTr("Light"), qsTr("Dark"), qsTr("As the system")]
            value: page.app.settings.theme
            onChosen: theme => page.app.settings.theme = theme
        }

        Label {
            text: qsTr("Language")
        }

        Choices {
            values: ["auto", "en", "zh", "ja", "ko"]
            labels: [qsTr("Auto"), "English", "中文", "日本語", "한국어"]
            value: page.app.settings.language
            onChosen: language => page.app.settings.language = language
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
            onSwitched: offer => page.app.settings.offerCodex = offer
        }

        Toggle {
            Layout.fillWidth: true
            text: qsTr("Offer the example pet")
            on: page.app.settings.offerExample
            onSwitched: offer => page.app.settings.offerExample = offer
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

        About {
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
        onClicked: page.app.quit()
    }
}

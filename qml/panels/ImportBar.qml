import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Below the shelf: the ways to get a pet onto it, or the import that is under way.
ColumnLayout {
    id: bar

    required property App app
    // Whether the two kinds of starter are on offer.
    property bool starting: false

    signal importRequested
    signal discoverRequested

    function start(withActions: bool) {
        started.withActions = withActions
        started.open()
    }

    spacing: Theme.small

    Importing {
        id: importing

        app: bar.app
    }

    ExampleOffer {
        visible: importing.exampleName !== "" && !importing.running && bar.app.settings.offerExample
        app: bar.app
        importing: importing
    }

    RowLayout {
        visible: importing.offered > 0 && !importing.running && bar.app.settings.offerCodex

        PushButton {
            Layout.fillWidth: true
            tone: "soft"
            glyph: "plus"
            text: importing.offered === 1 ? qsTr("Import 1 pet from Codex") : qsTr("Import %1 pets from Codex").arg(importing.offered)
            onClicked: importing.acceptOffer()
        }

        RoundButton {
            glyph: "close"
            text: qsTr("Stop offering Codex pets")
            explains: false
            onClicked: bar.app.settings.offerCodex = false
        }
    }

    ImportProgress {
        importing: importing
    }

    RowLayout {
        visible: !importing.running
        spacing: Theme.small

        PushButton {
            Layout.fillWidth: true
            horizontalPadding: 10
            text: qsTr("Import a pet…")
            onClicked: bar.importRequested()
        }

        PushButton {
            Layout.fillWidth: true
            horizontalPadding: 10
            text: qsTr("Import a folder…")
            onClicked: wholeFolder.open()
        }
    }

    RowLayout {
        visible: !importing.running
        spacing: Theme.small

        PushButton {
            Layout.fillWidth: true
            horizontalPadding: 10
            tone: "soft"
            glyph: "search"
            text: qsTr("Discover")
            onClicked: bar.discoverRequested()
        }

        PushButton {
            horizontalPadding: 10
            text: qsTr("Workbench…")
            onClicked: inspected.open()
        }

        PushButton {
            id: newButton

            horizontalPadding: 10
            tone: bar.starting ? "primary" : "plain"
            text: qsTr("New…")
            Accessible.name: qsTr("Start a new pet")
            Accessible.checkable: true
            Accessible.checked: bar.starting
            onClicked: bar.starting = !bar.starting
        }
    }

    ColumnLayout {
        visible: bar.starting && !importing.running
        spacing: Theme.small

        Hint {
            Layout.fillWidth: true
            text: qsTr("A mannequin to draw over. Actions add sitting, sleeping, climbing and more.")
        }

        RowLayout {
            spacing: Theme.small

            PushButton {
                Layout.fillWidth: true
                tone: "soft"
                text: qsTr("One sheet…")
                onClicked: bar.start(false)
            }

            PushButton {
                Layout.fillWidth: true
                tone: "soft"
                text: qsTr("With actions…")
                onClicked: bar.start(true)
            }
        }
    }

    FileChooser {
        id: wholeFolder

        app: bar.app
        folder: true
        title: qsTr("Choose a folder with one pet or many")
        onChosen: path => bar.app.importPaths([path])
    }

    FileChooser {
        id: inspected

        app: bar.app
        title: qsTr("Choose a pet to look at without importing it")
        filter: qsTr("Pets (*.json *.png *.webp *.gif *.jpg *.jpeg *.xml *.zip)")
        onChosen: path => bar.app.preview(path)
    }

    FileChooser {
        id: started

        property bool withActions: false

        app: bar.app
        saveAs: qsTr("My pet")
        title: qsTr("Name the new pet's folder")
        onChosen: path => {
            newButton.forceActiveFocus()
            bar.starting = false
            bar.app.startPet(path, started.withActions)
        }
    }
}

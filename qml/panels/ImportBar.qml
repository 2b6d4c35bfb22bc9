import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Below the shelf: the ways to get a pet onto it, or the import that is under way.
ColumnLayout {
    id: bar

    required property App app

    signal importRequested

    spacing: Theme.small

    Importing {
        id: importing

        app: bar.app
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

    RowLayout {
        visible: importing.running
        spacing: Theme.gap

        ColumnLayout {
            spacing: Theme.tiny

            Words {
                Layout.fillWidth: true
                text: importing.total > 1 ? qsTr("Importing %1 of %2…").arg(Math.min(importing.done + 1, importing.total)).arg(importing.total)
                                          : qsTr("Importing…")
            }

            Rectangle {
                Layout.fillWidth: true
                implicitHeight: 6
                radius: 3
                color: Theme.line

                Rectangle {
                    width: Math.max(6, parent.width * importing.done / Math.max(1, importing.total))
                    height: parent.height
                    radius: 3
                    color: Theme.accent
                }
            }
        }

        PushButton {
            text: qsTr("Cancel")
            onClicked: importing.cancel()
        }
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
            horizontalPadding: 10
            text: qsTr("Workbench…")
            onClicked: inspected.open()
        }

        PushButton {
            horizontalPadding: 10
            text: qsTr("New…")
            Accessible.name: qsTr("Start a new pet")
            onClicked: started.open()
        }
    }

    FileChooser {
        id: inspected

        app: bar.app
        title: qsTr("Choose a pet to look at without importing it")
        filter: qsTr("Pets (*.json *.png *.webp *.zip)")
        onChosen: path => bar.app.preview(path)
    }

    FileChooser {
        id: started

        app: bar.app
        saveAs: qsTr("My pet")
        title: qsTr("Name the new pet's folder")
        onChosen: path => bar.app.startPet(path)
    }
}

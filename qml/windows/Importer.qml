import QtQuick
import Petyard
import Petyard.Ui

// The two ways to import from the window: dropping files or links on it, and the file dialog.
DropArea {
    id: importer

    required property App app

    signal started

    function choose() {
        chooser.open()
    }

    keys: ["text/uri-list"]
    onDropped: drop => {
        // Never as a move, which would let a file manager delete the original.
        drop.accept(Qt.CopyAction)
        importer.started()
        importer.app.importUrls(drop.urls)
    }

    FileChooser {
        id: chooser

        app: importer.app
        several: true
        title: qsTr("Choose zips, pictures or a pet.json")
        filter: qsTr("Pets (*.json *.png *.webp *.gif *.jpg *.jpeg *.xml *.zip)")
        onChosen: (first, all) => {
            importer.started()
            importer.app.importPaths(all)
        }
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: Theme.gap
        visible: importer.containsDrag
        radius: Theme.surfaceRadius
        color: Qt.rgba(Theme.accentSoft.r, Theme.accentSoft.g, Theme.accentSoft.b, 0.75)
        border.width: 3
        border.color: Theme.accent

        Card {
            anchors.centerIn: parent
            width: prompt.width + 2 * Theme.huge
            height: 64
            floating: true

            Words {
                id: prompt

                anchors.centerIn: parent
                text: qsTr("Drop a pet here to import it")
                size: Theme.titleSize
            }
        }
    }
}

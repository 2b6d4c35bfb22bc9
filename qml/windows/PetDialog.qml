import QtQuick
import QtQuick.Dialogs
import Petyard

Item {
    id: host

    required property Importer importer

    Connections {
        function onOpening() {
            dialog.open()
        }

        target: host.importer
    }

    FileDialog {
        id: dialog

        title: qsTr("Choose a pet's pet.json, or its sheet")
        currentFolder: host.importer.app.downloads
        fileMode: FileDialog.OpenFiles
        nameFilters: [qsTr("Pets (*.json *.png *.webp)"), qsTr("All files (*)")]
        onAccepted: host.importer.bring(selectedFiles)
    }
}

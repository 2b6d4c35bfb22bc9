import QtQuick
import QtQuick.Dialogs
import Petyard

Item {
    id: host

    required property FileChooser chooser

    Connections {
        function onOpening() {
            dialog.open()
        }

        target: host.chooser
    }

    FileDialog {
        id: dialog

        title: host.chooser.title
        fileMode: host.chooser.purpose === "save" ? FileDialog.SaveFile
                : host.chooser.purpose === "several" ? FileDialog.OpenFiles : FileDialog.OpenFile
        // Petyard takes the next free name, and replaces nothing.
        options: FileDialog.DontConfirmOverwrite
        currentFolder: host.chooser.app.downloads
        nameFilters: [host.chooser.filter, qsTr("All files (*)")]
        onAccepted: host.chooser.chosen(selectedFiles)
    }
}

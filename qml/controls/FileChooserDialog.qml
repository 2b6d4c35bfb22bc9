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
        currentFolder: host.chooser.app.downloads
        nameFilters: [host.chooser.filter, qsTr("All files (*)")]
        onAccepted: host.chooser.chosen(selectedFile)
    }
}

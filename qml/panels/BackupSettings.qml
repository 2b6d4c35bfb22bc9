import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

ColumnLayout {
    id: backups

    required property App app
    // The file that was chosen, until the user has said yes or no.
    property string toRestore: ""

    spacing: Theme.small

    Label {
        text: qsTr("Backups")
        size: Theme.nameSize
    }

    Hint {
        Layout.fillWidth: true
        text: backups.toRestore === ""
              ? qsTr("Petyard backs itself up every day, on this disk. A backup file holds your friends, chats and imported pets, to keep somewhere else.")
              : qsTr("Replace everything here with %1? What is here now is backed up first.").arg(backups.toRestore.split("/").pop())
    }

    RowLayout {
        PushButton {
            Layout.fillWidth: true
            text: backups.toRestore === "" ? qsTr("Back up…") : qsTr("Cancel")
            onClicked: {
                if (backups.toRestore === "")
                    saver.open()
                backups.toRestore = ""
            }
        }

        PushButton {
            Layout.fillWidth: true
            tone: backups.toRestore === "" ? "plain" : "primary"
            text: backups.toRestore === "" ? qsTr("Restore…") : qsTr("Yes, restore")
            onClicked: {
                backups.toRestore === "" ? opener.open() : backups.app.restore(backups.toRestore)
                backups.toRestore = ""
            }
        }
    }

    FileChooser {
        id: saver

        app: backups.app
        saveAs: "Petyard " + new Date().toLocaleDateString(Qt.locale("C"), "yyyy-MM-dd") + ".petyard"
        title: qsTr("Back up to")
        filter: opener.filter
        onChosen: path => backups.app.backUp(path)
    }

    FileChooser {
        id: opener

        app: backups.app
        title: qsTr("Restore from")
        filter: qsTr("Backups (*.petyard *.db)")
        onChosen: path => backups.toRestore = path
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The part of a friend's editor that ties it to project folders.
ColumnLayout {
    id: list

    required property App app
    required property FriendInfo pal

    spacing: Theme.small

    Label {
        text: qsTr("Projects")
    }

    Hint {
        Layout.fillWidth: true
        text: qsTr("This friend shows every agent that works in these folders.")
    }

    Repeater {
        model: list.pal.projects

        RemovableRow {
            id: row

            required property string modelData

            Layout.fillWidth: true
            title: modelData.split("/").pop()
            details: title === modelData ? "" : modelData
            onRemoved: list.pal.removeProject(row.modelData)
        }
    }

    PushButton {
        Layout.fillWidth: true
        implicitHeight: Theme.chipHeight
        glyph: "folder"
        text: qsTr("Add a project…")
        onClicked: chooser.open()

        FileChooser {
            id: chooser

            app: list.app
            folder: true
            title: qsTr("Choose a project's folder")
            onChosen: first => list.pal.addProject(first)
        }
    }
}

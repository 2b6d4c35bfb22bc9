import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The import that is under way, if any.
RowLayout {
    id: progress

    required property Importing importing

    visible: importing.running
    spacing: Theme.gap

    ColumnLayout {
        spacing: Theme.tiny

        Words {
            Layout.fillWidth: true
            text: progress.importing.caption
        }

        Rectangle {
            Layout.fillWidth: true
            implicitHeight: 6
            radius: 3
            color: Theme.line

            Rectangle {
                width: Math.max(6, parent.width * progress.importing.fraction)
                height: parent.height
                radius: 3
                color: Theme.accent
            }
        }
    }

    PushButton {
        text: qsTr("Cancel")
        onClicked: progress.importing.cancel()
    }
}

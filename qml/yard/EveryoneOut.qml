import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// In the action bar's place, while every friend is on the desktop.
Card {
    id: card

    required property App app

    implicitHeight: row.implicitHeight + 2 * Theme.gap
    radius: Theme.surfaceRadius
    floating: true

    RowLayout {
        id: row

        x: Theme.large
        y: Theme.gap
        width: card.width - 2 * Theme.large
        spacing: Theme.gap

        ColumnLayout {
            spacing: Theme.tiny

            Words {
                Layout.fillWidth: true
                text: card.app.settings.hidden ? qsTr("Everyone is out, and hidden") : qsTr("Everyone is out on the desktop")
            }

            Hint {
                Layout.fillWidth: true
                text: qsTr("Click a face to call them home.")
            }

            FaceRow {
                Layout.fillWidth: true
                app: card.app
                exceptId: ""
                wording: qsTr("Call %1 home")
                onChosen: friendId => card.app.setOutside(friendId, false)
            }
        }

        PushButton {
            visible: card.app.settings.hidden
            tone: "primary"
            text: qsTr("Show")
            onClicked: card.app.settings.hidden = false
        }
    }
}

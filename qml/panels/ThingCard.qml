import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// A small picture with a name and a line or two. Its children go on the right.
Card {
    id: card

    default property alias actions: row.data
    required property App app
    required property string picture
    required property string name
    required property string status
    // Of the picture, which is 1 for all but plants.
    property real aspect: 1

    Layout.fillWidth: true
    implicitHeight: 60

    RowLayout {
        id: row

        x: Theme.small
        width: card.width - 2 * Theme.small
        height: card.height
        spacing: Theme.small

        Rectangle {
            implicitWidth: 46
            implicitHeight: 46
            radius: Theme.controlRadius
            color: card.picture === "" ? Theme.sunken : Theme.mint

            Thing {
                anchors.centerIn: parent
                width: Math.round(42 / card.aspect)
                height: 42
                app: card.app
                name: card.picture
            }
        }

        ColumnLayout {
            spacing: 0

            Words {
                Layout.fillWidth: true
                text: card.name
            }

            Hint {
                Layout.fillWidth: true
                visible: text !== ""
                text: card.status
                wrapMode: Text.NoWrap
            }
        }
    }
}

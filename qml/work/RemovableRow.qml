import QtQuick
import QtQuick.Layouts
import Petyard

Card {
    id: card

    required property string title
    required property string details

    signal removed

    implicitHeight: row.implicitHeight + 2 * Theme.small
    radius: Theme.controlRadius

    RowLayout {
        id: row

        x: Theme.gap
        y: Theme.small
        width: card.width - Theme.gap - Theme.small

        ColumnLayout {
            spacing: 0

            Words {
                Layout.fillWidth: true
                text: card.title
                wrapMode: Text.Wrap
                maximumLineCount: 3
            }

            Hint {
                Layout.fillWidth: true
                visible: text !== ""
                maximumLineCount: 2
                text: card.details
            }
        }

        RoundButton {
            implicitWidth: 30
            implicitHeight: 30
            glyph: "close"
            text: qsTr("Remove %1").arg(card.title)
            explains: false
            onClicked: card.removed()
        }
    }
}

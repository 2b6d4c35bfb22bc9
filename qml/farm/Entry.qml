import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// A row of one of the farm's lists: a picture, a name, a line about it, and its buttons.
Card {
    id: card

    required property FarmVisit visit
    property string title: ""
    property string summary: ""
    property bool urgent: false
    property string friendId: ""
    property string sheet: ""
    property string item: ""
    // Any other of `things/`.
    property string picture: ""
    default property alias buttons: trailing.data

    Layout.fillWidth: true
    implicitHeight: row.implicitHeight + 2 * Theme.small
    radius: Theme.controlRadius
    color: urgent ? Theme.butter : Theme.card

    RowLayout {
        id: row

        x: Theme.small
        y: Theme.small
        width: card.width - 2 * Theme.small
        spacing: Theme.small

        Likeness {
            visible: card.friendId + card.sheet + card.item + card.picture !== ""
            visit: card.visit
            friendId: card.friendId
            sheet: card.sheet
            picture: card.item === "" ? card.picture : "farm/item-" + card.item
        }

        ColumnLayout {
            spacing: 0

            Words {
                Layout.fillWidth: true
                visible: text !== ""
                text: card.title
                wrapMode: Text.Wrap
                maximumLineCount: 2
            }

            Hint {
                Layout.fillWidth: true
                visible: text !== ""
                text: card.summary
                size: card.title === "" ? 13 : Theme.captionSize
                color: card.title === "" || card.urgent ? Theme.ink : Theme.muted
            }
        }

        Row {
            id: trailing

            spacing: Theme.tiny
        }
    }
}

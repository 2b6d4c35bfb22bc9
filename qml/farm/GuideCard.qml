import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The next step of the first day.
Card {
    id: card

    required property FarmVisit visit

    height: row.height + 2 * Theme.small
    visible: visit.opened && words.text !== ""
    floating: true

    RowLayout {
        id: row

        x: Theme.gap
        y: Theme.small
        width: card.width - Theme.gap - Theme.small
        spacing: Theme.small

        ItemIcon {
            visit: card.visit
            item: "book"
        }

        Words {
            id: words

            Layout.fillWidth: true
            text: card.visit.view.status.guide.summary
            wrapMode: Text.Wrap
        }

        RoundButton {
            glyph: "close"
            text: qsTr("Skip the guide")
            onClicked: card.visit.give(FarmOrders.skipGuide())
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Where the horses' feed comes from, and where it goes.
FarmPage {
    id: page

    Each {
        entries: page.view.chain

        ColumnLayout {
            id: link

            required property farmFigure entry

            spacing: Theme.small

            Label {
                visible: text !== ""
                text: ({ pasture: qsTr("Feed comes from"), store: qsTr("It waits"), care: qsTr("It goes to"), compost: qsTr("What comes back") })[link.entry.id] ?? ""
            }

            Entry {
                visit: page.visit
                item: link.entry.icon
                title: link.entry.name
                summary: link.entry.summary
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// One side of an offer: which goods, and how many of each.
ColumnLayout {
    id: side

    required property farmOverview view
    required property string title
    property list<string> goods
    property var counts: ({})
    property bool choosing: goods.length === 0
    readonly property list<string> wishes: Array.from(goods).map(id => id + "=" + countOf(id))

    function countOf(id: string): string {
        return counts[id] ?? (id === "coins" ? "100" : "1")
    }

    Layout.fillWidth: true
    spacing: Theme.small

    RowLayout {
        Label {
            Layout.fillWidth: true
            text: side.title
        }

        PushButton {
            implicitHeight: Theme.chipHeight
            tone: "soft"
            text: side.choosing ? qsTr("Done") : qsTr("Choose goods")
            Accessible.name: text + ": " + side.title
            onClicked: side.choosing = !side.choosing
        }
    }

    Chips {
        id: choices

        visible: side.choosing
        many: true
        entries: side.view.tradables
        lit: side.goods
        onChosen: id => side.goods = choices.toggled(id, 6)
    }

    Each {
        entries: Array.from(side.goods).map(id => ({ id: id, name: side.view.tradableName(id) }))

        Amount {
            required property string key
            required property string caption

            name: caption
            Component.onCompleted: text = side.countOf(key)
            onTextChanged: side.counts = Object.assign({}, side.counts, { [key]: text })
        }
    }
}

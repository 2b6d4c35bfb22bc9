pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Who goes on a trip, and with what.
ColumnLayout {
    id: picker

    required property farmOverview view
    property list<string> team
    property bool cart: false
    property string horse: ""

    Layout.fillWidth: true
    spacing: Theme.small
    Component.onCompleted: {
        team = view.usualTeam
        cart = view.usualCart
    }

    Label {
        text: qsTr("Who goes")
    }

    Chips {
        id: walkers

        many: true
        entries: picker.view.friends
        lit: picker.team
        onChosen: id => picker.team = walkers.toggled(id, 2)
    }

    Toggle {
        Layout.fillWidth: true
        visible: picker.view.roads.carts.length > 0
        text: qsTr("With the handcart")
        on: picker.cart
        onSwitched: on => picker.cart = on
    }

    Label {
        visible: picker.view.trainedHorses.length > 0
        text: qsTr("With a horse")
    }

    Chips {
        visible: picker.view.trainedHorses.length > 0
        many: true
        entries: picker.view.trainedHorses
        lit: [picker.horse]
        onChosen: id => picker.horse = picker.horse === id ? "" : id
    }
}

import QtQuick
import Petyard
import Petyard.Ui

// A button that gives an order.
PushButton {
    required property FarmVisit visit
    required property farmOrder order
    // Tells it from the same button on other rows.
    property string about: ""

    implicitHeight: Theme.chipHeight
    horizontalPadding: Theme.gap
    tone: "soft"
    Accessible.name: about === "" ? text : text + ": " + about
    onClicked: visit.give(order)
}

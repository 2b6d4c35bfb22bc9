import QtQuick
import Petyard
import Petyard.Ui

// A button that gives an order.
SmallButton {
    required property FarmVisit visit
    required property farmOrder order
    // Tells it from the same button on other rows.
    property string about: ""

    Accessible.name: about === "" ? text : text + ": " + about
    onClicked: visit.give(order)
}

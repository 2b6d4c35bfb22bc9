import QtQuick
import Petyard.Ui

// A small picture of one of the farm's goods, buildings or places.
Thing {
    required property FarmVisit visit
    required property string item
    property int size: 36

    implicitWidth: size
    implicitHeight: size
    app: visit.app
    name: item === "" ? "" : "farm/item-" + item
}

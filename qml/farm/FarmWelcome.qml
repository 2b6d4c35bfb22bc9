import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Before the farm is opened, or when it cannot be.
Card {
    id: welcome

    required property FarmVisit visit

    width: 420
    height: column.height + 2 * Theme.huge
    radius: Theme.surfaceRadius
    floating: true

    ColumnLayout {
        id: column

        anchors.centerIn: parent
        width: welcome.width - 2 * Theme.huge
        spacing: Theme.gap

        Words {
            text: qsTr("The farm behind the yard")
            size: Theme.titleSize
        }

        Hint {
            Layout.fillWidth: true
            size: Theme.bodySize
            text: welcome.visit.fault !== "" ? welcome.visit.fault : qsTr("Keep hens, cows and horses with your friends, and take the produce to market. Time passes here only while you let it, and what you earn can buy treats and toys for your friends.")
        }

        PushButton {
            Layout.fillWidth: true
            visible: welcome.visit.fault === ""
            tone: "primary"
            text: qsTr("Open the farm")
            onClicked: welcome.visit.give(FarmOrders.open())
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Petyard

// A line across the panel.
Rectangle {
    Layout.fillWidth: true
    Layout.leftMargin: Theme.large
    Layout.rightMargin: Theme.large
    implicitHeight: 1
    color: Theme.line
}

import QtQuick
import QtQuick.Layouts
import Petyard

// The button at the foot of a form.
Deed {
    Layout.fillWidth: true
    implicitHeight: Theme.fieldHeight
    tone: "primary"
    text: qsTr("Ask for a quote")
}

import QtQuick
import Petyard

// A finding's number, on its cells and in the list.
Rectangle {
    id: mark

    required property int number
    property bool isError: false

    implicitWidth: 20
    implicitHeight: 20
    radius: height / 2
    color: isError ? Theme.danger : "#ffd377"

    Words {
        anchors.centerIn: parent
        text: mark.number
        size: Theme.captionSize
        color: mark.isError ? Theme.card : "#4a3229"
        Accessible.ignored: true
    }
}

import QtQuick
import Petyard
import Petyard.Ui

// What someone or something wants, as a small picture.
Rectangle {
    id: want

    required property FarmVisit visit
    required property string item

    width: 24
    height: item === "" ? 0 : 24
    visible: height > 0
    radius: 12
    color: "#fffefb"
    border.color: "#d9c7aa"

    ItemIcon {
        anchors.centerIn: parent
        visit: want.visit
        item: want.item
        size: 18
    }
}

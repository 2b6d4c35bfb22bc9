pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

// A heart for each level of closeness.
Row {
    id: hearts

    required property int level
    property int size: 17

    spacing: Theme.tiny
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("%1 of 5 hearts").arg(level)

    Repeater {
        model: 5

        Icon {
            required property int index

            width: hearts.size
            height: hearts.size
            name: index < hearts.level ? "heart-full" : "heart"
            color: index < hearts.level ? Theme.heart : Theme.outline
        }
    }
}

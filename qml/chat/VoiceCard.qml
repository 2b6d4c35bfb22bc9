import QtQuick
import QtQuick.Layouts
import Petyard

// One of the voices that a friend can have.
Pressable {
    id: card

    required property string details
    required property bool current

    Layout.fillWidth: true
    implicitWidth: 200
    implicitHeight: 52
    Accessible.role: Accessible.RadioButton
    Accessible.checked: current
    Accessible.description: details

    background: Card {
        radius: card.radius
        color: card.shaded(card.current ? Theme.accentSoft : Theme.card)
    }

    Rectangle {
        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: 18
        height: 18
        radius: 9
        color: Theme.card
        border.width: card.current ? 6 : 2
        border.color: card.current ? Theme.accent : Theme.outline
    }

    Column {
        x: 42
        anchors.verticalCenter: parent.verticalCenter
        width: card.width - x - 48

        Words {
            width: parent.width
            text: card.text
            Accessible.ignored: true
        }

        Hint {
            width: parent.width
            wrapMode: Text.NoWrap
            text: card.details
            Accessible.ignored: true
        }
    }
}

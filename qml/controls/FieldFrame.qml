import QtQuick
import Petyard

Rectangle {
    required property bool focused

    radius: Theme.controlRadius
    color: Theme.card
    border.width: focused ? 2 : 1
    border.color: focused ? Theme.accent : Theme.outline
}

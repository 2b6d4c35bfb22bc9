import QtQuick
import QtQuick.Templates as T
import Petyard

// What every button shares: size from its content, hover, the keyboard, and a focus ring.
T.AbstractButton {
    id: control

    property real radius: Theme.controlRadius

    function shaded(base: color): color {
        const amount = control.down ? 0.14 : control.hovered ? 0.06 : 0
        return Qt.tint(base, Qt.rgba(Theme.ink.r, Theme.ink.g, Theme.ink.b, amount))
    }

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : 0.55
    Accessible.role: Accessible.Button
    Accessible.name: text
    Keys.onReturnPressed: control.clicked()
    Keys.onEnterPressed: control.clicked()

    FocusRing {
        around: control.radius
        visible: control.activeFocus
    }
}

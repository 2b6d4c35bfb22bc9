import QtQuick
import QtQuick.Templates as T
import Petyard

T.Slider {
    id: control

    implicitWidth: 200
    implicitHeight: 24
    snapMode: T.Slider.SnapAlways

    background: Rectangle {
        y: (control.height - height) / 2
        width: control.width
        height: 6
        radius: 3
        color: Theme.outline

        Rectangle {
            width: 12 + control.visualPosition * (control.width - 24)
            height: parent.height
            radius: 3
            color: Theme.accent
        }
    }

    handle: Rectangle {
        x: control.visualPosition * (control.width - width)
        width: 24
        height: 24
        radius: 12
        color: Theme.card
        border.width: 2
        border.color: Theme.accent

        FocusRing {
            around: 12
            visible: control.visualFocus || (control.activeFocus && control.focusReason !== Qt.MouseFocusReason)
        }
    }
}

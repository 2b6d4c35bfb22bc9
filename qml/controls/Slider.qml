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
            width: knob.x + knob.width / 2
            height: parent.height
            radius: 3
            color: Theme.accent
        }
    }

    handle: Rectangle {
        id: knob

        x: control.visualPosition * (control.width - width)
        width: 24
        height: 24
        radius: 12
        color: Theme.card
        border.width: 2
        border.color: Theme.accent

        FocusRing {
            around: knob.radius
            visible: control.visualFocus
        }
    }
}

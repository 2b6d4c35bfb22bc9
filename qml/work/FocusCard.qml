pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

ColumnLayout {
    id: part

    required property WorkingDay day

    spacing: Theme.small

    Words {
        Layout.topMargin: Theme.gap
        text: qsTr("Focus")
        size: Theme.nameSize
    }

    RowLayout {
        Hint {
            Layout.fillWidth: true
            color: part.day.focusState === "off" ? Theme.muted : Theme.accentInk
            size: part.day.focusState === "off" ? Theme.captionSize : Theme.bodySize
            text: part.day.focusState === "focus" ? qsTr("Focus until %1").arg(part.day.focusUntil)
                : part.day.focusState === "break" ? qsTr("Break until %1").arg(part.day.focusUntil)
                : qsTr("A friend sits down to work beside you, and calls the break.")
        }

        PushButton {
            implicitHeight: Theme.chipHeight
            visible: part.day.focusState !== "off"
            text: qsTr("Stop")
            Accessible.name: qsTr("Stop the focus timer")
            onClicked: part.day.stopFocus()
        }
    }

    RowLayout {
        Repeater {
            model: [15, 25, 50]

            PushButton {
                required property int modelData

                Layout.fillWidth: true
                implicitHeight: Theme.chipHeight
                tone: "soft"
                text: qsTr("%1 min").arg(modelData)
                Accessible.name: qsTr("Focus for %1 minutes").arg(modelData)
                onClicked: part.day.startFocus(modelData)
            }
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

ColumnLayout {
    id: section

    required property Preferences settings

    spacing: Theme.small

    RowLayout {
        Label {
            text: qsTr("Sound")
        }

        Words {
            text: section.settings.sound > 0 ? qsTr("%1%").arg(section.settings.sound) : qsTr("Off")
            color: Theme.muted
        }
    }

    Slider {
        Layout.fillWidth: true
        to: 100
        stepSize: 5
        value: section.settings.sound
        Accessible.name: qsTr("Sound")
        onMoved: {
            if (Math.round(value) !== section.settings.sound)
                section.settings.sound = Math.round(value)
        }
    }

    Hint {
        Layout.fillWidth: true
        visible: section.settings.isMute
        text: qsTr("Petyard finds nothing to play sound on.")
    }
}

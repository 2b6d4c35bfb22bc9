pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The part of Settings that is about friends on the desktop.
ColumnLayout {
    id: part

    required property App app

    component Switch: Toggle {
        required property string key

        Layout.fillWidth: true
        on: part.app.settings[key]
        onSwitched: wanted => part.app.run("settings", [key + "=" + wanted])
    }

    spacing: Theme.small

    Words {
        Layout.topMargin: Theme.gap
        text: qsTr("On the desktop")
        size: Theme.nameSize
    }

    Hint {
        Layout.fillWidth: true
        visible: text !== ""
        text: part.app.desktopLimits
    }

    Switch {
        visible: part.app.hasDesktop
        key: "climb"
        text: qsTr("Hop onto title bars")
    }

    Switch {
        visible: part.app.hasDesktop
        key: "hidden"
        text: qsTr("Hide desktop friends")
    }

    Switch {
        key: "tray"
        text: qsTr("Show a tray icon")
    }

    Switch {
        key: "startAtLogin"
        text: qsTr("Start at login")
    }

    PushButton {
        Layout.fillWidth: true
        visible: part.app.hasDesktop
        glyph: "desktop"
        text: qsTr("Bring them to this screen")
        onClicked: part.app.run("recall")
    }
}

import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The part of Settings that is about friends on the desktop.
ColumnLayout {
    id: part

    required property App app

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

    Toggle {
        Layout.fillWidth: true
        visible: part.app.hasDesktop
        text: qsTr("Hop onto title bars")
        on: part.app.settings.climb
        onSwitched: on => part.app.settings.climb = on
    }

    Toggle {
        Layout.fillWidth: true
        visible: part.app.hasDesktop
        text: qsTr("Hide desktop friends")
        on: part.app.settings.hidden
        onSwitched: on => part.app.settings.hidden = on
    }

    Toggle {
        Layout.fillWidth: true
        text: qsTr("Show a tray icon")
        on: part.app.settings.tray
        onSwitched: on => part.app.settings.tray = on
    }

    Toggle {
        Layout.fillWidth: true
        text: qsTr("Start at login")
        on: part.app.settings.startAtLogin
        onSwitched: on => part.app.settings.startAtLogin = on
    }

    PushButton {
        Layout.fillWidth: true
        visible: part.app.hasDesktop
        glyph: "desktop"
        text: qsTr("Bring them to this screen")
        onClicked: part.app.recall()
    }
}

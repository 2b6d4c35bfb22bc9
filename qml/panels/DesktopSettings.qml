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

    HelperOffer {
        id: helper

        app: part.app
    }

    Hint {
        Layout.fillWidth: true
        visible: helper.desktop !== "" && text !== ""
        color: Theme.ink
        text: helper.note !== "" || helper.installed ? helper.note
            : qsTr("A small helper lets friends sit on title bars, watch the pointer, hide for fullscreen and raise an agent's terminal. It tells Petyard where windows are, and never their titles.")
    }

    PushButton {
        Layout.fillWidth: true
        visible: helper.desktop !== ""
        tone: helper.installed ? "plain" : "primary"
        text: helper.installed ? qsTr("Remove the helper")
            : helper.desktop === "gnome" ? qsTr("Install the GNOME extension") : qsTr("Install the KWin script")
        onClicked: helper.setInstalled(!helper.installed)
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
        text: qsTr("Make way while I type")
        on: part.app.settings.makeWay
        onSwitched: on => part.app.settings.makeWay = on
    }

    Toggle {
        Layout.fillWidth: true
        visible: part.app.hasDesktop
        text: qsTr("Fade under the pointer")
        on: part.app.settings.shy
        onSwitched: on => part.app.settings.shy = on
    }

    Hint {
        Layout.fillWidth: true
        visible: part.app.hasDesktop && part.app.settings.shy
        text: qsTr("Clicks go through. To reach a friend, hold Ctrl or rest the pointer on them.")
    }

    Toggle {
        Layout.fillWidth: true
        visible: part.app.hasDesktop
        text: qsTr("Stay behind windows")
        on: part.app.settings.layer === "below"
        onSwitched: on => part.app.settings.layer = on ? "below" : "above"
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

    PushButton {
        Layout.fillWidth: true
        visible: part.app.hasDesktop
        glyph: "hide"
        text: qsTr("Hide for an hour")
        onClicked: part.app.day.hideForAnHour()
    }
}

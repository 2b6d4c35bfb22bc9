import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// A desktop friend's menu. It takes neither the keyboard nor a click elsewhere: it closes when the pointer has left.
AppWindow {
    id: menu

    required property string friendId

    component Entry: Pressable {
        id: entry

        required property string glyph

        Layout.fillWidth: true
        implicitHeight: 34
        leftPadding: 38
        rightPadding: Theme.large
        radius: Theme.small

        background: Rectangle {
            radius: entry.radius
            color: entry.hovered ? Theme.accentSoft : "transparent"
        }

        contentItem: Words {
            text: entry.text
            Accessible.ignored: true
        }

        Icon {
            x: 10
            y: 7
            name: entry.glyph
            color: Theme.ink
        }
    }

    title: "Petyard menu"
    flags: Qt.Tool | Qt.FramelessWindowHint | Qt.WindowStaysOnTopHint | Qt.WindowDoesNotAcceptFocus
           | Qt.BypassWindowManagerHint
    width: Math.ceil(entries.implicitWidth) + 2 * entries.x
    height: entries.implicitHeight + 2 * entries.y
    color: Theme.card

    Timer {
        interval: 1200
        running: !pointer.hovered
        onTriggered: menu.hide()
    }

    Rectangle {
        anchors.fill: parent
        color: "transparent"
        border.color: Theme.outline

        HoverHandler {
            id: pointer
        }

        ColumnLayout {
            id: entries

            x: 5
            y: 5
            spacing: 0

            // It opens upward, so the last entry is under the pointer, and must be the harmless one.
            Entry {
                glyph: "power"
                text: qsTr("Quit Petyard")
                onClicked: menu.app.run("quit")
            }

            Entry {
                glyph: "expand"
                text: qsTr("Open the yard")
                onClicked: {
                    menu.app.run("open", ["yard"])
                    menu.hide()
                }
            }

            Entry {
                glyph: "house"
                text: qsTr("Back to the yard")
                onClicked: {
                    menu.app.callBack(menu.friendId)
                    menu.hide()
                }
            }

            Entry {
                glyph: "heart"
                text: qsTr("Pat")
                onClicked: {
                    menu.app.pat(menu.friendId)
                    menu.hide()
                }
            }
        }
    }
}

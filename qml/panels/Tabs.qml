pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

Rectangle {
    id: tabs

    required property string current
    // Each has a key, a glyph and a label.
    required property var pages

    signal chosen(tab: string)

    implicitHeight: Theme.tabsHeight
    radius: Theme.cardRadius
    color: Theme.sunken
    Accessible.role: Accessible.PageTabList

    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.tiny
        spacing: 0

        Repeater {
            model: tabs.pages

            Pressable {
                id: tab

                required property var modelData
                readonly property bool current: tabs.current === modelData.key
                readonly property color ink: current ? Theme.overAccent : Theme.muted

                Layout.fillWidth: true
                Layout.fillHeight: true
                implicitWidth: 1
                text: modelData.label
                Accessible.role: Accessible.PageTab
                Accessible.selected: current
                onClicked: tabs.chosen(modelData.key)

                background: Rectangle {
                    radius: tab.radius
                    color: tab.current ? Theme.accent : tab.shaded(Theme.sunken)
                }

                Icon {
                    x: Math.round((tab.width - width) / 2)
                    y: 7
                    name: tab.modelData.glyph
                    color: tab.ink
                }

                Words {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: 31
                    width: tab.width
                    horizontalAlignment: Text.AlignHCenter
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: 9
                    text: tab.text
                    size: Theme.captionSize
                    color: tab.ink
                    Accessible.ignored: true
                }
            }
        }
    }
}

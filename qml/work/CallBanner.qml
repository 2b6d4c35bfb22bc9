import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Who needs the user, or what a friend has brought, whatever else the window shows.
Pressable {
    id: banner

    required property WorkingDay day
    required property real maximumWidth

    width: Math.min(implicitWidth, maximumWidth)
    implicitHeight: 36
    horizontalPadding: Theme.gap
    radius: height / 2
    visible: text !== ""
    text: day.call
    onClicked: day.answerCall()

    background: Card {
        radius: banner.radius
        floating: true
        color: banner.shaded(Theme.butter)
    }

    contentItem: RowLayout {
        spacing: Theme.small

        Icon {
            name: "bell"
            color: Theme.ink
        }

        Words {
            Layout.fillWidth: true
            text: banner.text
            Accessible.ignored: true
        }
    }
}

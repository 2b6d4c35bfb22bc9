import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// A heart for each level, and the way to the next.
ColumnLayout {
    id: closeness

    required property FriendInfo pal

    spacing: 6

    Hearts {
        level: closeness.pal.level
    }

    Rectangle {
        id: track

        Layout.fillWidth: true
        implicitHeight: 8
        radius: 4
        color: Theme.sunken

        Rectangle {
            width: track.width * (closeness.pal.nextLevelAt > 0 ? closeness.pal.closeness / closeness.pal.nextLevelAt : 1)
            height: track.height
            radius: track.radius
            color: Theme.heart
        }
    }

    Hint {
        Layout.fillWidth: true
        text: closeness.pal.nextLevelAt > 0 ? qsTr("Closeness %1 of %2").arg(closeness.pal.closeness).arg(closeness.pal.nextLevelAt)
                                            : qsTr("Closeness %1").arg(closeness.pal.closeness)
    }

    Hint {
        Layout.fillWidth: true
        Layout.topMargin: -Theme.tiny
        visible: closeness.pal.nextHabit !== ""
        text: qsTr("Next: %1").arg(closeness.pal.nextHabit)
    }

    Hint {
        Layout.fillWidth: true
        Layout.topMargin: -Theme.tiny
        visible: closeness.pal.full
        text: qsTr("Today's kindness is all in. Tomorrow has room for more.")
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Every session that has a status. A click raises its window.
ColumnLayout {
    id: list

    required property WorkingDay day

    spacing: Theme.small
    Component.onCompleted: day.refresh()

    Timer {
        interval: 5000
        repeat: true
        running: list.day.sessions.count > 0
        onTriggered: list.day.refresh()
    }

    Words {
        text: qsTr("Sessions")
        size: Theme.nameSize
    }

    Hint {
        Layout.fillWidth: true
        visible: list.day.sessions.count === 0
        text: qsTr("No agent is at work. Connect one under Settings.")
    }

    Repeater {
        model: list.day.sessions

        Pressable {
            id: row

            required property string session
            required property string name
            required property string agent
            required property string status
            required property string age

            Layout.fillWidth: true
            implicitWidth: 1
            implicitHeight: 52
            horizontalPadding: Theme.gap
            text: qsTr("Go to %1").arg(name)
            onClicked: list.day.jump(session)

            background: Card {
                radius: Theme.controlRadius
                color: row.shaded(Theme.card)
            }

            contentItem: RowLayout {
                ColumnLayout {
                    spacing: 0

                    Words {
                        Layout.fillWidth: true
                        text: row.name
                    }

                    Hint {
                        Layout.fillWidth: true
                        maximumLineCount: 1
                        text: row.agent === "" ? row.age : row.agent + " · " + row.age
                    }
                }

                AgentStatus {
                    status: row.status
                }
            }
        }
    }
}

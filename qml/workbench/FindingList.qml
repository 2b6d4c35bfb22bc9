pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// What the validator says. Choosing a finding shows its sheet and cell.
ScrollPage {
    id: list

    required property Workbench bench

    RowLayout {
        Layout.topMargin: Theme.tiny
        visible: list.bench.ready && list.bench.findings.count === 0

        Icon {
            name: "check"
            color: Theme.accent
        }

        Words {
            Layout.fillWidth: true
            text: qsTr("Nothing to mend")
            color: Theme.accentInk
        }
    }

    Repeater {
        model: list.bench.findings

        Pressable {
            id: entry

            required property int number
            required property bool isError
            required property string file
            required property string message
            required property string remedy

            Layout.fillWidth: true
            padding: 10
            leftPadding: 38
            text: message
            Accessible.description: remedy
            onClicked: list.bench.showFinding(number - 1)

            background: Card {
                radius: entry.radius
                color: entry.shaded(Theme.card)
            }

            contentItem: Column {
                spacing: 2

                Hint {
                    width: parent.width
                    visible: text !== ""
                    text: entry.file
                    wrapMode: Text.NoWrap
                }

                Words {
                    width: parent.width
                    text: entry.text
                    size: 13
                    wrapMode: Text.Wrap
                    color: entry.isError ? Theme.danger : Theme.ink
                    Accessible.ignored: true
                }

                Hint {
                    width: parent.width
                    visible: text !== ""
                    text: entry.remedy
                }
            }

            Mark {
                x: 10
                y: 10
                number: entry.number
                isError: entry.isError
            }
        }
    }
}

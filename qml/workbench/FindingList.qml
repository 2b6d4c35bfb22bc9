pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// What the validator says. Choosing a finding shows its sheet and cell.
ScrollPage {
    id: list

    required property Workbench bench
    readonly property var findings: bench.findings

    RowLayout {
        Layout.topMargin: Theme.tiny
        visible: list.bench.ready && list.bench.findingCount === 0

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
        model: list.findings

        Pressable {
            id: entry

            required property int index
            required property var modelData

            Layout.fillWidth: true
            padding: 10
            leftPadding: 38
            text: modelData.message
            Accessible.description: modelData.remedy
            onClicked: list.bench.showFinding(index)

            background: Card {
                radius: entry.radius
                color: entry.shaded(Theme.card)
            }

            contentItem: Column {
                spacing: 2

                Hint {
                    width: parent.width
                    visible: text !== ""
                    text: entry.modelData.file
                    wrapMode: Text.NoWrap
                }

                Words {
                    width: parent.width
                    text: entry.text
                    size: 13
                    wrapMode: Text.Wrap
                    color: entry.modelData.isError ? Theme.danger : Theme.ink
                    Accessible.ignored: true
                }

                Hint {
                    width: parent.width
                    visible: text !== ""
                    text: entry.modelData.remedy
                }
            }

            Mark {
                x: 10
                y: 10
                number: entry.index + 1
                isError: entry.modelData.isError
            }
        }
    }
}

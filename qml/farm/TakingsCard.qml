pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// What the day brought in, and what it cost.
Card {
    id: card

    required property FarmVisit visit
    readonly property farmTally tally: visit.view.tally

    width: 300
    height: column.height + 2 * Theme.small
    visible: visit.showsTakings && tally.lines.length > 0
    floating: true

    ColumnLayout {
        id: column

        x: Theme.gap
        y: Theme.small
        width: card.width - Theme.gap - Theme.small
        spacing: 2

        RowLayout {
            Words {
                Layout.fillWidth: true
                text: card.tally.summary
                wrapMode: Text.Wrap
            }

            RoundButton {
                glyph: "close"
                text: qsTr("Put the takings away")
                onClicked: card.visit.showsTakings = false
            }
        }

        Each {
            entries: card.tally.lines

            RowLayout {
                id: line

                required property farmFigure entry

                Layout.rightMargin: Theme.small

                Hint {
                    Layout.fillWidth: true
                    size: 13
                    text: line.entry.name
                }

                Words {
                    size: 13
                    text: line.entry.summary
                    color: line.entry.count > 0 ? Theme.accent : Theme.muted
                }
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

// The whole sheet under its grid, with the findings on their cells, and each state playing beside its row.
Item {
    id: grid

    required property Workbench bench
    required property Playback playback
    required property string background

    readonly property int labelWidth: 100
    readonly property int headHeight: 20
    readonly property int cellWidth: Math.max(24, Math.floor(Math.min((width - labelWidth - Theme.small) / 9,
                                                                      (height - headHeight) / Math.max(9, bench.rows) * 12 / 13)))
    readonly property int cellHeight: Math.floor(cellWidth * 13 / 12)
    readonly property list<int> marks: bench.marks
    readonly property list<int> stateCells: playback.stateCells

    Item {
        x: Math.round((grid.width - width) / 2)
        y: Math.round((grid.height - height + grid.headHeight) / 2)
        width: sheet.x + sheet.width
        height: sheet.height

        Repeater {
            model: grid.bench.rows

            Pressable {
                id: row

                required property int index
                readonly property bool isState: index < 9

                y: index * grid.cellHeight
                width: grid.labelWidth + grid.cellWidth
                height: grid.cellHeight
                radius: Theme.small
                text: isState ? grid.playback.nameOfRow(index) : index === 9 ? qsTr("gazes 0–7") : qsTr("gazes 8–15")
                onClicked: isState ? grid.playback.play(index) : grid.playback.hold(index, 0)

                background: Rectangle {
                    radius: row.radius
                    color: row.shaded(grid.playback.row === row.index ? Theme.accentSoft : Theme.card)
                }

                Words {
                    x: Theme.small
                    width: grid.labelWidth - x
                    height: row.height
                    text: row.text
                    size: 13
                    color: grid.playback.row === row.index ? Theme.accentInk : Theme.ink
                    Accessible.ignored: true
                }

                ImagePart {
                    x: grid.labelWidth
                    width: grid.cellWidth
                    height: grid.cellHeight
                    visible: row.isState
                    image: grid.bench.sheet
                    cell: row.isState ? grid.stateCells[row.index] : 0
                }
            }
        }

        Ground {
            id: sheet

            x: grid.labelWidth + grid.cellWidth + Theme.small
            width: 8 * grid.cellWidth
            height: grid.bench.rows * grid.cellHeight
            kind: grid.background

            Repeater {
                model: 8

                Hint {
                    required property int index

                    x: index * grid.cellWidth
                    y: -grid.headHeight
                    width: grid.cellWidth
                    text: index
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.ignored: true
                }
            }

            ImagePart {
                anchors.fill: parent
                image: grid.bench.sheet
            }

            Repeater {
                model: 8 * grid.bench.rows

                Rectangle {
                    id: cell

                    required property int index
                    readonly property int row: Math.floor(index / 8)
                    readonly property int mark: grid.marks[index]
                    readonly property bool current: grid.playback.cell === index

                    x: index % 8 * grid.cellWidth
                    y: row * grid.cellHeight
                    z: current ? 2 : mark > 0 ? 1 : 0
                    width: grid.cellWidth + 1
                    height: grid.cellHeight + 1
                    color: index % 8 < grid.bench.usedColumns(row) ? "transparent" : "#289c8874"
                    border.width: current || mark > 0 ? 2 : 1
                    border.color: current ? Theme.accent : mark > 0 ? Theme.gold : Theme.line
                    Accessible.role: Accessible.Cell
                    Accessible.name: mark > 0 ? qsTr("Row %1, column %2: finding %3").arg(row).arg(index % 8).arg(mark)
                                              : qsTr("Row %1, column %2").arg(row).arg(index % 8)

                    MouseArea {
                        anchors.fill: parent
                        onClicked: grid.playback.hold(cell.row, cell.index % 8)
                    }

                    Mark {
                        x: cell.width - width - 2
                        y: 2
                        width: 16
                        height: 16
                        visible: cell.mark > 0
                        number: cell.mark
                    }
                }
            }
        }
    }
}

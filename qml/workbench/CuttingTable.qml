pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// A sheet of no known grid: the user sets the grid, and names each row.
ColumnLayout {
    id: table

    required property Workbench bench
    required property string background
    readonly property Cutter cutter: bench.cutter
    readonly property list<string> names: cutter.names
    property int wantedRow: 0
    readonly property int row: Math.min(wantedRow, cutter.rows - 1)

    function name(text: string) {
        cutter.nameRow(row, text)
        wantedRow = Math.min(row + 1, cutter.rows - 1)
    }

    spacing: Theme.small

    Flow {
        Layout.fillWidth: true
        spacing: Theme.large

        Stepper {
            text: qsTr("Columns")
            value: table.cutter.columns
            onStepped: value => table.cutter.columns = value
        }

        Stepper {
            text: qsTr("Rows")
            value: table.cutter.rows
            onStepped: value => table.cutter.rows = value
        }

        Stepper {
            text: qsTr("Frames a second")
            value: table.cutter.fps
            onStepped: value => table.cutter.fps = value
        }

        Toggle {
            text: qsTr("It faces left")
            on: table.cutter.facesLeft
            onSwitched: on => table.cutter.facesLeft = on
        }
    }

    Item {
        id: room

        readonly property int labelWidth: 108
        readonly property real zoom: Math.min((width - labelWidth) / Math.max(1, table.bench.uncutSize.width),
                                              height / Math.max(1, table.bench.uncutSize.height))

        Layout.fillWidth: true
        Layout.fillHeight: true

        Ground {
            id: sheet

            x: room.labelWidth + Math.round((room.width - room.labelWidth - width) / 2)
            y: Math.round((room.height - height) / 2)
            width: Math.floor(room.zoom * table.bench.uncutSize.width)
            height: Math.floor(room.zoom * table.bench.uncutSize.height)
            kind: table.background

            ImagePart {
                anchors.fill: parent
                image: table.bench.uncut
            }

            Repeater {
                model: table.cutter.columns + 1

                Rectangle {
                    required property int index

                    x: Math.round(index * sheet.width / table.cutter.columns)
                    width: 1
                    height: sheet.height
                    color: Theme.outline
                }
            }

            Repeater {
                model: table.cutter.rows

                Pressable {
                    id: band

                    required property int index
                    readonly property string name: table.names[index] ?? ""
                    readonly property bool current: index === table.row

                    x: -room.labelWidth
                    y: Math.round(index * sheet.height / table.cutter.rows)
                    z: current ? 1 : 0
                    width: room.labelWidth + sheet.width + 1
                    height: Math.round((index + 1) * sheet.height / table.cutter.rows) - y + 1
                    radius: 2
                    text: qsTr("Row %1").arg(index + 1)
                    Accessible.description: name
                    Accessible.checkable: true
                    Accessible.checked: current
                    onClicked: table.wantedRow = index

                    background: Rectangle {
                        color: band.name === "" ? "#409c8874" : "transparent"
                        border.width: band.current ? 3 : 1
                        border.color: band.current ? Theme.accent : Theme.outline
                    }

                    Words {
                        x: Theme.small
                        width: room.labelWidth - Theme.gap
                        height: band.height
                        text: band.name === "" ? qsTr("left out") : band.name
                        size: 13
                        color: band.name === "" ? Theme.muted : Theme.ink
                        Accessible.ignored: true
                    }
                }
            }
        }
    }

    NameChips {
        title: qsTr("Row %1 is").arg(table.row + 1)
        names: table.cutter.usualNames
        current: table.names[table.row] ?? ""
        onChosen: name => table.name(name)
    }

    RowLayout {
        spacing: Theme.small

        Field {
            id: trick

            Layout.fillWidth: true
            placeholderText: qsTr("Or type a trick's name")
            Accessible.name: placeholderText
            onAccepted: {
                table.name(trick.text)
                trick.clear()
            }
        }

        PushButton {
            text: qsTr("Leave the row out")
            onClicked: table.name("")
        }
    }
}

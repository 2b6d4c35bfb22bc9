pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// What someone wears, each piece with its two switches, and what the store has for them.
ColumnLayout {
    id: list

    required property FarmVisit visit
    required property farmPet wearer

    spacing: Theme.small

    Label {
        text: qsTr("Gear")
    }

    Hint {
        Layout.fillWidth: true
        visible: list.wearer.gear.length + list.wearer.spareGear.length === 0
        text: qsTr("None yet. The stall sells it.")
    }

    Each {
        entries: list.wearer.gear

        ColumnLayout {
            id: piece

            required property farmGear entry

            spacing: 0

            Entry {
                visit: list.visit
                item: piece.entry.id
                title: piece.entry.name
                summary: piece.entry.summary

                Deed {
                    visit: list.visit
                    text: qsTr("Take off")
                    about: piece.entry.name
                    order: FarmOrders.unequip(list.wearer.id, piece.entry.id)
                }
            }

            RowLayout {
                spacing: Theme.large

                Toggle {
                    Layout.fillWidth: true
                    text: qsTr("In use")
                    on: piece.entry.effect
                    Accessible.name: text + ": " + piece.entry.name
                    onSwitched: on => list.visit.give(FarmOrders.useGear(list.wearer.id, piece.entry.id, on))
                }

                Toggle {
                    Layout.fillWidth: true
                    text: qsTr("Shown")
                    on: piece.entry.display
                    Accessible.name: text + ": " + piece.entry.name
                    onSwitched: on => list.visit.give(FarmOrders.showGear(list.wearer.id, piece.entry.id, on))
                }
            }
        }
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.tiny

        Each {
            entries: list.wearer.spareGear

            Deed {
                required property farmGood entry

                visit: list.visit
                tone: "plain"
                text: qsTr("Put on: %1").arg(entry.name)
                order: FarmOrders.equip(list.wearer.id, entry.id)
            }
        }
    }
}

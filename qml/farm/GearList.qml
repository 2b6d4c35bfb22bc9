pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// What someone wears, each piece with its two switches, and what the store has for them.
ColumnLayout {
    id: list

    required property FarmVisit visit
    required property var wearer
    readonly property var spare: visit.view.stall.store.filter(good => good.sort === "gear" && (good.id === "saddle") === (wearer.kind === "horse")
                                                                       && !wearer.gear.some(piece => piece.id === good.id))

    spacing: Theme.small

    Label {
        text: qsTr("Gear")
    }

    Hint {
        Layout.fillWidth: true
        visible: list.wearer.gear.length + list.spare.length === 0
        text: qsTr("None yet. The stall sells it.")
    }

    Each {
        entries: list.wearer.gear

        ColumnLayout {
            id: piece

            required property var entry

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
                    words: ["unequip", list.wearer.id, piece.entry.id]
                }
            }

            RowLayout {
                spacing: Theme.large

                Each {
                    entries: [{ id: "effect", name: qsTr("In use") }, { id: "display", name: qsTr("Shown") }]

                    Toggle {
                        id: toggle

                        required property var entry

                        Layout.fillWidth: true
                        text: entry.name
                        on: piece.entry[entry.id]
                        Accessible.name: text + ": " + piece.entry.name
                        onSwitched: on => list.visit.act(["gear", list.wearer.id, piece.entry.id, toggle.entry.id, on ? "on" : "off"])
                    }
                }
            }
        }
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.tiny

        Each {
            entries: list.spare

            Deed {
                required property var entry

                visit: list.visit
                tone: "plain"
                text: qsTr("Put on: %1").arg(entry.name)
                words: ["equip", list.wearer.id, entry.id]
            }
        }
    }
}

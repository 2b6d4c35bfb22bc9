pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The horses, their projects, and the way from none to a foal.
FarmPage {
    id: page

    readonly property var herd: view.herd
    readonly property var homes: [{ id: "paddock", name: qsTr("Take the paddock down") }, { id: "stable", name: qsTr("Take the stable down") }]

    Hint {
        Layout.fillWidth: true
        visible: page.herd.places + page.herd.placesTaken > 0
        size: 13
        text: page.herd.summary
    }

    Each {
        entries: page.herd.horses

        PetEntry {
            id: horse

            visit: page.visit
            onOpened: page.pageChosen("pet", horse.entry.id)
        }
    }

    Each {
        entries: page.herd.projects

        Entry {
            id: project

            required property var entry

            visit: page.visit
            item: ({ study: "book", training: "saddle" })[entry.aim] ?? "heart"
            title: entry.name
            summary: entry.summary
            urgent: entry.paused

            Deed {
                visit: page.visit
                tone: "danger"
                text: qsTr("Call off")
                about: project.title
                words: ["cancel", project.entry.id]
                quoted: true
            }
        }
    }

    Label {
        visible: students.visible
        text: qsTr("Who will learn husbandry?")
    }

    Chips {
        id: students

        visible: !page.herd.husbandry && page.herd.projects.length === 0
        entries: page.friends
        lit: []
        onChosen: id => page.visit.propose(["learn", id])
    }

    PushButton {
        Layout.fillWidth: true
        visible: page.herd.husbandry
        text: qsTr("The supplier's horses: %1").arg(page.herd.supplier.length)
        onClicked: page.pageChosen("supplier", "")
    }

    Label {
        text: qsTr("The way to a herd")
        size: Theme.nameSize
    }

    Each {
        entries: page.herd.journey

        RowLayout {
            id: step

            required property var entry

            spacing: Theme.small

            Icon {
                Layout.preferredWidth: 16
                Layout.preferredHeight: 16
                name: step.entry.done ? "check" : "horseshoe"
                color: step.entry.done ? Theme.accent : Theme.outline
            }

            Hint {
                Layout.fillWidth: true
                size: 13
                text: step.entry.name
                color: step.entry.done ? Theme.muted : Theme.ink
                Accessible.checked: step.entry.done
            }
        }
    }

    Flow {
        Layout.fillWidth: true

        Each {
            entries: page.homes.filter(home => page.view.status.built.includes(home.id))

            Deed {
                required property var entry

                visit: page.visit
                tone: "danger"
                text: entry.name
                words: ["demolish", entry.id]
                quoted: true
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The horses, their projects, and the way from none to a foal.
FarmPage {
    id: page

    readonly property farmHerd herd: view.herd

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

            required property farmProject entry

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
                order: FarmOrders.cancel(project.entry.id)
            }
        }
    }

    Label {
        visible: students.visible
        text: qsTr("Who will learn husbandry?")
    }

    Chips {
        id: students

        visible: page.herd.wantsStudent
        entries: page.view.friends
        onChosen: id => page.visit.give(FarmOrders.learn(id))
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

            required property farmStep entry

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

        Deed {
            visible: page.herd.hasPaddock
            visit: page.visit
            tone: "danger"
            text: qsTr("Take the paddock down")
            order: FarmOrders.demolishPaddock()
        }

        Deed {
            visible: page.herd.hasStable
            visit: page.visit
            tone: "danger"
            text: qsTr("Take the stable down")
            order: FarmOrders.demolishStable()
        }
    }
}

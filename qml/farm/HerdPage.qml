pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The horses, their projects, and the way from none to a foal.
FarmPage {
    id: page

    readonly property farmHerd herd: view.herd
    property string student: view.status.active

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
            item: ({ training: "saddle", riding: "saddle", rest: "heart", breeding: "heart" })[entry.aim] ?? "book"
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

    Each {
        entries: page.herd.topics

        Entry {
            id: topic

            required property farmRow entry

            visit: page.visit
            item: "book"
            title: entry.name
            summary: entry.summary

            Deed {
                visit: page.visit
                text: qsTr("Study")
                about: topic.title
                order: FarmOrders.learn(page.student, topic.entry.id)
            }
        }
    }

    Label {
        visible: students.visible
        text: qsTr("Who studies")
    }

    Chips {
        id: students

        visible: page.herd.topics.length > 0
        entries: page.view.friends
        lit: [page.student]
        onChosen: id => page.student = id
    }

    PushButton {
        Layout.fillWidth: true
        visible: page.herd.husbandry
        text: qsTr("The supplier's horses: %1").arg(page.herd.supplier.length)
        onClicked: page.pageChosen("supplier", "")
    }

    PushButton {
        Layout.fillWidth: true
        visible: page.herd.husbandry
        text: qsTr("From pasture to use")
        onClicked: page.pageChosen("chain", "")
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
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard

// Every friend and animal of the user's.
FarmPage {
    id: page

    Hint {
        Layout.fillWidth: true
        visible: page.friends.length === 0
        size: Theme.bodySize
        text: qsTr("Chores need a friend. Invite one in the yard.")
    }

    Each {
        entries: page.view.pets.some(pet => pet.place === "porch") ? [] : [{ id: "cat", name: qsTr("A cat") }, { id: "dog", name: qsTr("A dog") }]

        Entry {
            id: choice

            required property var entry

            visit: page.visit
            sheet: entry.id
            title: entry.name
            summary: qsTr("One of the two can live here, for free.")

            Deed {
                visit: page.visit
                text: qsTr("Choose")
                about: choice.title
                words: ["choose", choice.entry.id]
                quoted: true
            }
        }
    }

    Each {
        entries: page.view.pets

        PetEntry {
            id: pet

            visit: page.visit
            onOpened: page.pageChosen("pet", pet.entry.id)
        }
    }
}

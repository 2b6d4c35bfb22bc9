pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Every friend and animal of the user's.
FarmPage {
    id: page

    Hint {
        Layout.fillWidth: true
        visible: page.view.friends.length === 0
        size: Theme.bodySize
        text: qsTr("Chores need a friend. Invite one in the yard.")
    }

    Each {
        entries: page.view.canChoosePet ? [{ id: "cat", name: qsTr("A cat") }, { id: "dog", name: qsTr("A dog") }] : []

        Entry {
            id: choice

            required property string key
            required property string caption

            visit: page.visit
            sheet: key
            title: caption
            summary: qsTr("One of the two can live here, for free.")

            Deed {
                visit: page.visit
                text: qsTr("Choose")
                about: choice.title
                order: FarmOrders.choose(choice.key)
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

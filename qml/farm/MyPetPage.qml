pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// One friend or animal: its warnings and vitals, and then what is particular to its kind.
FarmPage {
    id: page

    required property farmPet entry

    Entry {
        visit: page.visit
        title: page.entry.summary
        summary: qsTr("%1. Diet: %2.").arg(page.entry.stage).arg(page.entry.diet)
        friendId: page.entry.isFriend ? page.entry.id : ""
        sheet: page.entry.animal.sheet
    }

    Hint {
        Layout.fillWidth: true
        visible: text !== ""
        text: page.entry.cautions
        size: 13
        color: Theme.danger
    }

    Meter {
        text: qsTr("Health")
        part: page.entry.health / 100
    }

    Meter {
        text: qsTr("Hunger")
        part: page.entry.hunger / 100
        color: Theme.gold
    }

    Meter {
        text: qsTr("Thirst")
        part: page.entry.thirst / 100
        color: Theme.gold
    }

    Meter {
        text: qsTr("Energy")
        part: page.entry.energy / 100
    }

    Meter {
        text: qsTr("Mood")
        part: page.entry.mood / page.view.mostMood
    }

    Meter {
        visible: !page.entry.isFriend
        text: qsTr("Friendship")
        part: page.entry.animal.friendship / page.view.mostFriendship
        color: Theme.heart
    }

    Hint {
        Layout.fillWidth: true
        size: 13
        text: qsTr("Strength %1 · Agility %2 · Intellect %3").arg(page.entry.strength).arg(page.entry.agility).arg(page.entry.intellect)
    }

    Deed {
        visible: page.entry.sick || page.entry.hurt
        visit: page.visit
        text: qsTr("Give medicine")
        order: FarmOrders.cure(page.entry.id)
    }

    When {
        holds: page.entry.isFriend

        HandDetails {
            visit: page.visit
            handId: page.entry.id
            hand: page.entry.hand
        }
    }

    When {
        holds: !page.entry.isFriend

        AnimalDetails {
            visit: page.visit
            pet: page.entry
        }
    }

    When {
        holds: page.entry.isFriend || page.entry.isHorse

        GearList {
            visit: page.visit
            wearer: page.entry
        }
    }
}

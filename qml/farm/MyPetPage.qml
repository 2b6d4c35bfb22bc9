pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard

// One friend or animal: its warnings and vitals, and then what is particular to its kind.
FarmPage {
    id: page

    required property var entry

    Entry {
        visit: page.visit
        title: page.entry.summary
        summary: qsTr("%1. Diet: %2.").arg(page.entry.stage).arg(page.entry.diet)
        friendId: page.entry.kind === "friend" ? page.entry.id : ""
        sheet: page.entry.sheet ?? ""
    }

    Hint {
        Layout.fillWidth: true
        visible: text !== ""
        text: page.entry.warnings.map(warning => warning.summary).join("\n")
        size: 13
        color: Theme.danger
    }

    Each {
        entries: [
            { id: qsTr("Health"), part: page.entry.health / 100 },
            { id: qsTr("Hunger"), part: page.entry.hunger / 100, need: true },
            { id: qsTr("Thirst"), part: page.entry.thirst / 100, need: true },
            { id: qsTr("Energy"), part: page.entry.energy / 100 },
            { id: qsTr("Mood"), part: page.entry.mood / 255 }
        ]

        Meter {
            required property var entry

            text: entry.id
            part: entry.part
            color: entry.need ? Theme.gold : Theme.accent
        }
    }

    Meter {
        visible: page.entry.kind !== "friend"
        text: qsTr("Friendship")
        part: (page.entry.friendship ?? 0) / 1000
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
        words: ["cure", page.entry.id]
    }

    When {
        holds: page.entry.kind === "friend"

        HandDetails {
            visit: page.visit
            hand: page.entry
        }
    }

    When {
        holds: page.entry.kind !== "friend"

        AnimalDetails {
            visit: page.visit
            animal: page.entry
        }
    }

    When {
        holds: page.entry.kind === "friend" || page.entry.kind === "horse"

        GearList {
            visit: page.visit
            wearer: page.entry
        }
    }
}

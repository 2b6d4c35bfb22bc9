pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard

// What friendship and mood do for produce, and the ledger.
FarmPage {
    id: page

    property bool profession: false
    readonly property var odds: visit.look(["odds"], { friendship: friendship.value, mood: mood.value, profession: profession })

    Hint {
        Layout.fillWidth: true
        size: 13
        text: qsTr("Petting and grazing raise friendship and mood. An animal that was fed and slept indoors gives produce, and a fond and happy one gives better.")
    }

    Label {
        text: qsTr("Friendship: %1").arg(friendship.value)
    }

    Slider {
        id: friendship

        Layout.fillWidth: true
        to: 1000
        value: 500
        stepSize: 20
        Accessible.name: qsTr("Friendship")
    }

    Label {
        text: qsTr("Mood: %1").arg(mood.value)
    }

    Slider {
        id: mood

        Layout.fillWidth: true
        to: 255
        value: 255
        stepSize: 5
        Accessible.name: qsTr("Mood")
    }

    Toggle {
        Layout.fillWidth: true
        text: qsTr("Its owner has the profession")
        on: page.profession
        onSwitched: on => page.profession = on
    }

    Label {
        text: qsTr("Quality score: %1").arg(page.odds.score.toFixed(3))
    }

    Each {
        entries: [
            { id: qsTr("Silver"), chance: page.odds.grades.silver },
            { id: qsTr("Gold"), chance: page.odds.grades.gold },
            { id: qsTr("Iridium"), chance: page.odds.grades.iridium },
            { id: qsTr("Large"), chance: page.odds.large },
            { id: qsTr("Bonus"), chance: page.odds.bonus }
        ]

        Meter {
            required property var entry

            text: entry.id
            part: entry.chance
            figure: (100 * entry.chance).toFixed(1) + "%"
            color: Theme.gold
        }
    }

    Hint {
        Layout.fillWidth: true
        text: qsTr("Hens, cows and goats can give large produce. A duck's bonus is a feather.")
    }

    Label {
        text: qsTr("Ledger")
        size: Theme.nameSize
    }

    Each {
        entries: page.view ? page.visit.look(["ledger"]) : []

        Hint {
            required property var entry

            Layout.fillWidth: true
            size: 13
            text: entry.name + ": " + entry.summary
        }
    }
}

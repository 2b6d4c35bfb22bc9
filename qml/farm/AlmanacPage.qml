pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// What friendship and mood do for produce, and the ledger.
FarmPage {
    id: page

    property bool profession: false
    readonly property farmOdds odds: visit.odds(friendship.value, mood.value, profession)

    component Chance: Meter {
        figure: (100 * part).toFixed(1) + "%"
        color: Theme.gold
    }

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
        to: page.view.mostFriendship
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
        to: page.view.mostMood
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

    Chance {
        text: qsTr("Silver")
        part: page.odds.grades.silver
    }

    Chance {
        text: qsTr("Gold")
        part: page.odds.grades.gold
    }

    Chance {
        text: qsTr("Iridium")
        part: page.odds.grades.iridium
    }

    Chance {
        text: qsTr("Large")
        part: page.odds.large
    }

    Chance {
        text: qsTr("Bonus")
        part: page.odds.bonus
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
        entries: page.visit.ledger

        Hint {
            required property farmAccount entry

            Layout.fillWidth: true
            size: 13
            text: entry.name + ": " + entry.summary
        }
    }
}

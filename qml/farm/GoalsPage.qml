pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// What there is to aim for: goals, the board's requests, the fair and the collection.
FarmPage {
    id: page

    // goals, board, fair or collection
    required property string part

    Chips {
        entries: [
            { id: "goals", name: qsTr("To do") },
            { id: "board", name: qsTr("Board") },
            { id: "fair", name: qsTr("Fair") },
            { id: "collection", name: qsTr("Collection") }
        ]
        lit: [page.part]
        onChosen: id => page.pageChosen("goals", id)
    }

    Each {
        entries: page.part === "goals" ? page.view.openGoals : []

        Entry {
            required property farmGoal entry

            visit: page.visit
            title: entry.name + (entry.needs > 1 ? " · " + entry.have + " / " + entry.needs : "")
            summary: entry.summary + " " + qsTr("Reward: %1 coins.").arg(entry.reward)
        }
    }

    Each {
        entries: page.part === "goals" ? page.view.reachedGoals : []

        Entry {
            required property farmGoal entry

            visit: page.visit
            item: "star"
            summary: entry.name
        }
    }

    Hint {
        Layout.fillWidth: true
        visible: page.part === "board" && page.view.board.length === 0
        size: Theme.bodySize
        text: qsTr("Nothing is wanted today. Requests go up in the morning.")
    }

    Each {
        entries: page.part === "board" ? page.view.board : []

        Entry {
            id: request

            required property farmRequest entry

            visit: page.visit
            item: entry.good
            title: entry.name
            summary: entry.summary

            Deed {
                visible: request.entry.ready && request.entry.stop === "home"
                visit: page.visit
                text: qsTr("Deliver")
                about: request.title
                order: FarmOrders.deliver(request.entry.id)
            }

            RoundButton {
                visible: request.entry.ready && request.entry.stop !== "home"
                glyph: "signpost"
                text: qsTr("Plan a trip")
                onClicked: page.pageChosen("trip", request.entry.stop)
            }
        }
    }

    Hint {
        Layout.fillWidth: true
        visible: page.part === "fair"
        size: 13
        text: page.view.fair.summary
    }

    Each {
        entries: page.part === "fair" ? page.view.fair.prizes : []

        Entry {
            required property farmRow entry

            visit: page.visit
            item: "rosette"
            title: entry.name
            summary: entry.summary
        }
    }

    Each {
        entries: page.part === "fair" ? page.view.fair.candidates : []

        Entry {
            id: candidate

            required property farmCandidate entry

            visit: page.visit
            sheet: entry.sheet
            item: entry.good
            title: entry.name
            summary: entry.summary

            Deed {
                visible: page.view.fair.open
                visit: page.visit
                text: qsTr("Enter")
                about: candidate.title
                order: FarmOrders.enter(candidate.entry.id)
            }
        }
    }

    GridLayout {
        visible: page.part === "collection"
        columns: 2
        columnSpacing: Theme.tiny
        rowSpacing: Theme.tiny

        Each {
            entries: page.part === "collection" ? page.view.collection : []

            Entry {
                required property farmFind entry

                Layout.preferredWidth: 1
                Layout.fillHeight: true
                visit: page.visit
                item: entry.done ? entry.id : "unknown"
                title: entry.name
                summary: entry.summary
                color: entry.done ? Theme.card : Theme.sunken
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// A friend's job, profession and bag.
ColumnLayout {
    id: details

    required property FarmVisit visit
    required property var hand
    readonly property var profession: visit.view.professions.find(each => each.id === hand.profession)

    spacing: Theme.small

    Flow {
        Layout.fillWidth: true
        spacing: Theme.tiny

        Deed {
            visible: !details.hand.active
            visit: details.visit
            text: qsTr("Make active")
            words: ["activate", details.hand.id]
        }

        Deed {
            visit: details.visit
            text: qsTr("Eat")
            words: ["eat", details.hand.id]
        }

        Deed {
            visit: details.visit
            text: qsTr("Drink")
            words: ["drink", details.hand.id]
        }

        Deed {
            visible: !details.hand.knowsHusbandry
            visit: details.visit
            text: qsTr("Learn husbandry")
            words: ["learn", details.hand.id]
            quoted: true
        }
    }

    Label {
        text: qsTr("Job")
    }

    Chips {
        entries: details.visit.view.jobs
        lit: [details.hand.job]
        onChosen: id => id === "rest" ? details.visit.act(["job", details.hand.id, id]) : details.visit.propose(["job", details.hand.id, id])
    }

    Hint {
        Layout.fillWidth: true
        text: details.visit.view.jobs.find(job => job.id === details.hand.job).summary
    }

    Label {
        text: qsTr("Level %1 · %2").arg(details.hand.level).arg(details.profession.name)
    }

    Hint {
        Layout.fillWidth: true
        text: details.profession.summary || qsTr("Petting and harvesting give experience, and in time a profession.")
    }

    Chips {
        visible: details.hand.canChooseProfession
        entries: details.visit.view.professions.slice(1)
        lit: []
        onChosen: id => details.visit.propose(["profession", details.hand.id, id])
    }

    Label {
        text: qsTr("Bag: %1 of %2").arg(details.hand.bagWeight).arg(details.hand.bagSpace)
    }

    Each {
        entries: details.hand.bag

        Entry {
            id: packed

            required property var entry

            visit: details.visit
            item: entry.good
            title: entry.name + " × " + entry.count

            Deed {
                visit: details.visit
                text: qsTr("Unpack")
                about: packed.entry.name
                words: ["unpack", details.hand.id, packed.entry.id]
            }
        }
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.tiny

        Each {
            entries: details.visit.view.stall.store.filter(good => good.sort === "supply")

            Deed {
                required property var entry

                visit: details.visit
                tone: "plain"
                text: qsTr("Pack: %1").arg(entry.name)
                words: ["pack", details.hand.id, entry.id]
            }
        }
    }
}

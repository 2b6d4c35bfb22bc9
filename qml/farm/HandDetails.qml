pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// A friend's job, profession and bag.
ColumnLayout {
    id: details

    required property FarmVisit visit
    required property string handId
    required property farmHand hand

    spacing: Theme.small

    Flow {
        Layout.fillWidth: true
        spacing: Theme.tiny

        Deed {
            visible: !details.hand.active
            visit: details.visit
            text: qsTr("Make active")
            order: FarmOrders.activate(details.handId)
        }

        Deed {
            visible: !details.hand.active && !details.hand.successor
            visit: details.visit
            text: qsTr("Make successor")
            order: FarmOrders.setSuccessor(details.handId)
        }

        Deed {
            visit: details.visit
            text: qsTr("Eat")
            order: FarmOrders.eat(details.handId)
        }

        Deed {
            visit: details.visit
            text: qsTr("Drink")
            order: FarmOrders.drink(details.handId)
        }

        Deed {
            visible: !details.hand.knowsHusbandry
            visit: details.visit
            text: qsTr("Learn husbandry")
            order: FarmOrders.learn(details.handId, "husbandry")
        }
    }

    Label {
        text: qsTr("Job")
    }

    Chips {
        entries: details.visit.view.jobs
        lit: [details.hand.job]
        onChosen: id => details.visit.give(FarmOrders.setJob(details.handId, id))
    }

    Hint {
        Layout.fillWidth: true
        text: details.hand.jobNote
    }

    Amount {
        id: cap

        visible: details.hand.job === "groom"
        name: details.visit.view.groomCap.name + "\n" + details.visit.view.groomCap.summary
        text: "200"

        Deed {
            visit: details.visit
            text: qsTr("Allow")
            order: FarmOrders.capGroom(details.handId, cap.text)
        }
    }

    Label {
        text: qsTr("Level %1 · %2").arg(details.hand.level).arg(details.hand.professionName)
    }

    Hint {
        Layout.fillWidth: true
        text: details.hand.professionNote || qsTr("Petting and harvesting give experience, and in time a profession.")
    }

    Chips {
        visible: details.hand.canChooseProfession
        entries: details.visit.view.professions
        onChosen: id => details.visit.give(FarmOrders.setProfession(details.handId, id))
    }

    Label {
        text: qsTr("Bag: %1 of %2").arg(details.hand.bagWeight).arg(details.hand.bagSpace)
    }

    Each {
        entries: details.hand.bag

        Entry {
            id: packed

            required property farmGood entry

            visit: details.visit
            item: entry.good
            title: entry.name + " × " + entry.count

            Deed {
                visit: details.visit
                text: qsTr("Unpack")
                about: packed.entry.name
                order: FarmOrders.unpack(details.handId, packed.entry.id)
            }
        }
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.tiny

        Each {
            entries: details.visit.view.packable

            Deed {
                required property farmGood entry

                visit: details.visit
                tone: "plain"
                text: qsTr("Pack: %1").arg(entry.name)
                order: FarmOrders.pack(details.handId, entry.id)
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// An animal's care, name and owner, and a horse's training and breeding.
ColumnLayout {
    id: details

    required property FarmVisit visit
    required property farmPet pet
    readonly property string savedName: pet.name

    spacing: Theme.small

    Hint {
        Layout.fillWidth: true
        size: 13
        text: details.pet.animal.placeName + (details.pet.isHorse ? " · " + details.pet.horse.pedigree : "")
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.tiny

        Deed {
            visible: details.pet.animal.canPet
            visit: details.visit
            text: qsTr("Pet")
            order: FarmOrders.pet(details.pet.id)
        }

        Deed {
            visible: details.pet.animal.canHarvest
            visit: details.visit
            text: qsTr("Collect")
            order: FarmOrders.harvest(details.pet.id)
        }

        Deed {
            visible: details.pet.animal.needsTending
            visit: details.visit
            text: qsTr("Feed and water")
            order: FarmOrders.tend(details.pet.id)
        }

        Deed {
            visible: details.pet.isHorse && !details.pet.horse.trained
            visit: details.visit
            text: qsTr("Train")
            order: FarmOrders.train(details.pet.id, false)
        }

        Deed {
            visible: details.pet.isHorse && !details.pet.horse.schooled
            visit: details.visit
            text: qsTr("Riding course")
            order: FarmOrders.train(details.pet.id, true)
        }

        Deed {
            visible: details.pet.horse.schooled
            visit: details.visit
            text: details.pet.horse.isRidden ? qsTr("Get off") : qsTr("Ride")
            order: details.pet.horse.isRidden ? FarmOrders.dismount() : FarmOrders.ride(details.pet.id)
        }

        Deed {
            visible: details.pet.horse.otherHome.id !== ""
            visit: details.visit
            text: qsTr("Move to: %1").arg(details.pet.horse.otherHome.name)
            order: FarmOrders.move(details.pet.id, details.pet.horse.otherHome.id)
        }

        Deed {
            visible: details.pet.animal.canNurse
            visit: details.visit
            text: qsTr("Nurse")
            order: FarmOrders.nurse(details.pet.id)
        }

        Deed {
            visible: details.pet.animal.treat !== ""
            visit: details.visit
            text: qsTr("Treat: %1").arg(details.pet.animal.treat)
            order: FarmOrders.treat(details.pet.id)
        }

        Deed {
            visible: details.pet.horse.isTired
            visit: details.visit
            text: qsTr("Give a rest")
            order: FarmOrders.rest(details.pet.id)
        }

        Deed {
            visible: details.pet.animal.isForSale
            visit: details.visit
            tone: "danger"
            text: qsTr("Find a new home")
            order: FarmOrders.sellAnimal(details.pet.id)
        }
    }

    Label {
        text: qsTr("Name")
    }

    Field {
        Layout.fillWidth: true
        text: details.savedName
        validator: LengthLimit { characters: 80 }
        Accessible.name: qsTr("Name")
        onEditingFinished: {
            if (text !== details.savedName)
                details.visit.give(FarmOrders.rename(details.pet.id, text))
        }
    }

    Label {
        visible: owners.visible
        text: qsTr("Owner, whose profession counts")
    }

    Chips {
        id: owners

        visible: details.pet.animal.isLivestock
        entries: details.visit.view.friends
        lit: [details.pet.animal.owner]
        onChosen: id => details.visit.give(FarmOrders.setOwner(details.pet.id, id))
    }

    Label {
        visible: mates.visible || whyNot.visible
        text: qsTr("Raise a foal with")
    }

    Chips {
        id: mates

        visible: details.pet.horse.mates.length > 0
        entries: details.pet.horse.mates
        onChosen: id => details.visit.give(FarmOrders.breed(details.pet.id, id))
    }

    Hint {
        id: whyNot

        Layout.fillWidth: true
        visible: text !== ""
        text: details.pet.horse.whyNoMate
    }

    Amount {
        id: price

        visible: buyers.visible
        name: qsTr("Offer to a neighbour, for")
        text: "400"
    }

    Chips {
        id: buyers

        visible: details.pet.isHorse && details.visit.view.neighbours.length > 0
        entries: details.visit.view.neighbours
        onChosen: id => details.visit.give(FarmOrders.offerHorse(details.pet.id, id, price.text))
    }
}

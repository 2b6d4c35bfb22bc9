pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// An animal's care, name and owner, and a horse's training and breeding.
ColumnLayout {
    id: details

    required property FarmVisit visit
    required property var animal
    readonly property bool isHorse: animal.kind === "horse"
    readonly property string savedName: animal.name
    readonly property var mates: visit.view.herd.horses.filter(horse => isHorse && animal.grown && horse.grown && horse.mare !== animal.mare)
    readonly property var deeds: [
        { id: "pet", name: qsTr("Pet"), offered: animal.canPet },
        { id: "harvest", name: qsTr("Collect"), offered: animal.produce.length > 0 },
        { id: "tend", name: qsTr("Feed and water"), offered: animal.needsTending },
        { id: "train", name: qsTr("Train"), quoted: true, offered: isHorse && !animal.trained },
        { id: "rest", name: qsTr("Give a rest"), quoted: true, offered: isHorse && animal.energy < 100 },
        { id: "sell-animal", name: qsTr("Find a new home"), quoted: true, offered: animal.place !== "porch" }
    ]

    spacing: Theme.small

    Hint {
        Layout.fillWidth: true
        size: 13
        text: [details.animal.placeName, details.animal.pedigree].filter(part => part).join(" · ")
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.tiny

        Each {
            entries: details.deeds.filter(deed => deed.offered)

            Deed {
                required property var entry

                visit: details.visit
                tone: entry.id === "sell-animal" ? "danger" : "soft"
                text: entry.name
                words: [entry.id, details.animal.id]
                quoted: entry.quoted ?? false
            }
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
                details.visit.act(["name", details.animal.id, text])
        }
    }

    Label {
        visible: owners.visible
        text: qsTr("Owner, whose profession counts")
    }

    Chips {
        id: owners

        visible: details.animal.place === "coop" || details.animal.place === "barn"
        entries: details.visit.view.pets.filter(pet => pet.kind === "friend")
        lit: [details.animal.owner]
        onChosen: id => details.visit.act(["owner", details.animal.id, id])
    }

    Label {
        visible: details.mates.length > 0
        text: qsTr("Raise a foal with")
    }

    Chips {
        visible: details.mates.length > 0
        entries: details.mates
        lit: []
        onChosen: id => details.visit.propose(["breed", details.animal.id, id])
    }
}

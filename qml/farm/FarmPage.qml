import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// What the pages of the farm's panel share.
ScrollPage {
    required property FarmVisit visit
    readonly property var view: visit.view
    readonly property var friends: view.pets.filter(pet => pet.kind === "friend")

    signal pageChosen(page: string, subject: string)

    Layout.fillWidth: true
    Layout.fillHeight: true
}

import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// What the pages of the farm's panel share.
ScrollPage {
    required property FarmVisit visit
    readonly property farmOverview view: visit.view

    signal pageChosen(page: string, subject: string)

    Layout.fillWidth: true
    Layout.fillHeight: true
}

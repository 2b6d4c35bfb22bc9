import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

ColumnLayout {
    id: page

    required property App app
    // The pet to scroll to at first, if any.
    property string lastPetId: ""

    signal importRequested
    signal discoverRequested
    signal petRequested(petId: string)

    spacing: Theme.gap
    Component.onCompleted: {
        if (lastPetId !== "")
            browser.reveal(lastPetId)
    }

    Connections {
        function onImported(petId: string) {
            browser.reveal(petId)
        }

        target: page.app
    }

    ShelfBrowser {
        id: browser

        app: page.app
        onPicked: petId => page.app.invite(petId)
        onMoreRequested: petId => page.petRequested(petId)
    }

    ImportBar {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        app: page.app
        onImportRequested: page.importRequested()
        onDiscoverRequested: page.discoverRequested()
    }
}

import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

ColumnLayout {
    id: page

    required property App app

    signal importRequested

    spacing: Theme.gap

    Connections {
        function onImported(petId: string) {
            browser.reveal(petId)
        }

        target: page.app
    }

    ShelfBrowser {
        id: browser

        app: page.app
        onPicked: petId => page.app.run("invite", [petId])
    }

    PushButton {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        text: page.app.importing ? qsTr("Importing…") : qsTr("Import a pet…")
        onClicked: page.importRequested()
    }
}

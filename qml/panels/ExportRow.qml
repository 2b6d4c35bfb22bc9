import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Asks which edition of a pet to export, and where to.
ColumnLayout {
    id: row

    required property App app
    required property string name
    property string edition: "full"

    signal chosen(path: string, edition: string)

    spacing: Theme.small

    Choices {
        values: ["full", "portable", "v1", "animation"]
        labels: [qsTr("Full"), qsTr("Portable"), qsTr("v1"), qsTr("Animation")]
        value: row.edition
        onChosen: edition => row.edition = edition
    }

    Hint {
        Layout.fillWidth: true
        Layout.preferredHeight: 32
        verticalAlignment: Text.AlignTop
        text: row.edition === "full" ? qsTr("A zip with every sheet, portrait and key.")
            : row.edition === "portable" ? qsTr("A zip for other pet apps: one WebP sheet, the standard keys and the credit.")
            : row.edition === "v1" ? qsTr("The portable zip without gazes, for apps that read only nine rows.")
            : qsTr("An animated WebP of every state, to show people.")
    }

    PushButton {
        Layout.fillWidth: true
        glyph: "export"
        text: qsTr("Export…")
        onClicked: chooser.open()
    }

    FileChooser {
        id: chooser

        app: row.app
        saveAs: row.name + (row.edition === "animation" ? ".webp" : ".zip")
        title: qsTr("Export as")
        filter: row.edition === "animation" ? qsTr("Animated WebP (*.webp)") : qsTr("Zip (*.zip)")
        onChosen: path => row.chosen(path, row.edition)
    }
}

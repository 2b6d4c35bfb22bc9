import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The pet's name and credit, which can be typed, and where it lies.
ColumnLayout {
    id: plate

    required property App app
    required property Workbench bench
    property bool editing: false

    spacing: 2

    RowLayout {
        spacing: 0

        Words {
            Layout.fillWidth: true
            text: plate.bench.name
            size: Theme.titleSize
            Accessible.role: Accessible.Heading
        }

        RoundButton {
            z: 1
            enabled: plate.bench.importable
            glyph: "pencil"
            lit: plate.editing
            text: qsTr("Edit the name and credit")
            onClicked: plate.editing = !plate.editing
        }

        RoundButton {
            z: 1
            glyph: "folder"
            text: qsTr("Open a folder")
            onClicked: chooser.open()
        }
    }

    Hint {
        Layout.fillWidth: true
        visible: text !== "" && !plate.editing
        text: plate.bench.credit
        wrapMode: Text.NoWrap
    }

    Hint {
        Layout.fillWidth: true
        text: plate.bench.path
        wrapMode: Text.NoWrap
        elide: Text.ElideLeft
    }

    ColumnLayout {
        Layout.topMargin: Theme.small
        visible: plate.editing && plate.bench.importable
        spacing: Theme.tiny

        NameplateField {
            placeholderText: qsTr("Name")
            saved: plate.bench.name
            onEditingFinished: plate.bench.rename(text)
        }

        NameplateField {
            placeholderText: qsTr("Creator")
            saved: plate.bench.creator
            onEditingFinished: plate.bench.setCreator(text)
        }

        NameplateField {
            placeholderText: qsTr("Licence")
            saved: plate.bench.license
            onEditingFinished: plate.bench.setLicense(text)
        }

        Choices {
            values: ["true", "false"]
            labels: [qsTr("Pixel art"), qsTr("Smooth art")]
            value: plate.bench.pixelArt
            onChosen: word => plate.bench.setPixelArt(word === "true")
        }

        Hint {
            Layout.fillWidth: true
            text: plate.bench.savesToManifest ? qsTr("These are saved in the pet's own manifest.")
                                              : qsTr("These go with copies and exports. The original stays as it is.")
        }
    }

    FileChooser {
        id: chooser

        app: plate.app
        folder: true
        title: qsTr("Choose a pet to look at without importing it")
        onChosen: path => plate.bench.path = path
    }
}

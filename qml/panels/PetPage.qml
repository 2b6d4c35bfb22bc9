import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// One pet of the shelf: what it is, and the ways to inspect, export and remove it.
ColumnLayout {
    id: page

    required property App app
    required property string petId
    property bool asking: false

    signal finished

    spacing: Theme.tiny
    Keys.onEscapePressed: event => {
        event.accepted = page.asking
        page.asking = false
    }

    PetInfo {
        id: info

        app: page.app
        petId: page.petId
        onLeft: page.finished()
    }

    Heading {
        text: info.name
        onBack: page.finished()
    }

    ScrollPage {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Rectangle {
            Layout.fillWidth: true
            implicitHeight: 170
            radius: Theme.cardRadius
            color: Theme.mint

            StandingPet {
                anchors.fill: parent
                anchors.margins: Theme.gap
                app: page.app
                sheet: info.sheet
            }
        }

        Words {
            Layout.fillWidth: true
            visible: text !== ""
            text: info.description
            strong: false
            wrapMode: Text.Wrap
            maximumLineCount: 12
        }

        Hint {
            Layout.fillWidth: true
            text: info.credit
        }

        PushButton {
            Layout.fillWidth: true
            Layout.bottomMargin: Theme.small
            glyph: "grid"
            text: qsTr("Open in the workbench")
            onClicked: page.app.preview(info.folder)
        }

        ExportRow {
            app: page.app
            name: info.name
            onChosen: (path, edition) => page.app.exportPet(page.petId, path, edition)
        }
    }

    Words {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        visible: page.asking
        text: info.wearers === "" ? qsTr("Delete Petyard's copy of %1?").arg(info.name)
                                 : qsTr("Delete Petyard's copy? These friends are parked, with everything kept, until you give them another look: %1").arg(info.wearers)
        wrapMode: Text.Wrap
        maximumLineCount: 6
    }

    RowLayout {
        Layout.leftMargin: Theme.small
        Layout.rightMargin: Theme.large
        visible: !info.builtin

        PushButton {
            visible: !page.asking
            tone: "danger"
            text: qsTr("Remove from the shelf")
            onClicked: {
                page.asking = true
                keep.forceActiveFocus()
            }
        }

        PushButton {
            id: keep

            Layout.fillWidth: true
            Layout.leftMargin: Theme.small
            visible: page.asking
            tone: "soft"
            text: qsTr("Keep")
            onClicked: page.asking = false
        }

        // Not where the first button was, so that a double click deletes nothing.
        PushButton {
            visible: page.asking
            tone: "danger"
            text: qsTr("Delete it")
            onClicked: page.app.removePet(page.petId)
        }
    }
}

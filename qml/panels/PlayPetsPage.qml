pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// A PlayPets save: first the preview, then the report.
ColumnLayout {
    id: page

    required property App app

    signal finished

    function decline() {
        app.settings.offerPlayPets = false
        finished()
    }

    spacing: Theme.tiny
    Component.onCompleted: offer.preview("")

    PlayPetsOffer {
        id: offer

        app: page.app
    }

    FileChooser {
        id: chooser

        app: page.app
        title: qsTr("Choose the state.json of a PlayPets save")
        filter: qsTr("PlayPets saves (*.json)")
        onChosen: path => offer.choose(path)
    }

    Heading {
        text: qsTr("Friends from PlayPets")
        onBack: page.finished()
    }

    ScrollPage {
        readonly property bool reporting: offer.brought

        onReportingChanged: contentY = 0
        Layout.fillWidth: true
        Layout.fillHeight: true

        Words {
            Layout.fillWidth: true
            text: offer.busy ? qsTr("Reading the save…") : offer.error || offer.summary
            color: offer.error !== "" && !offer.busy ? Theme.danger : Theme.ink
            wrapMode: Text.Wrap
        }

        Hint {
            Layout.fillWidth: true
            visible: offer.hasNews && !offer.brought
            text: qsTr("They keep their names, relationships and closeness. Your PlayPets save is not changed.")
        }

        Repeater {
            model: offer

            Card {
                id: card

                required property int index
                required property string name
                required property string sheet
                required property string details
                required property bool parked

                Layout.fillWidth: true
                implicitHeight: row.implicitHeight + 2 * Theme.small
                radius: Theme.controlRadius

                RowLayout {
                    id: row

                    anchors.fill: parent
                    anchors.margins: Theme.small
                    spacing: Theme.gap

                    Face {
                        implicitWidth: 40
                        app: page.app
                        sheet: card.sheet
                        portrait: ""
                        color: Theme.pastel(card.index)
                    }

                    ColumnLayout {
                        spacing: 0

                        Words {
                            Layout.fillWidth: true
                            text: card.name
                        }

                        Hint {
                            Layout.fillWidth: true
                            text: card.details
                            color: card.parked ? Theme.danger : Theme.muted
                        }
                    }
                }
            }
        }

        Field {
            id: original

            Layout.fillWidth: true
            visible: (offer.hasParked || text !== "") && !offer.brought
            placeholderText: qsTr("If the save has moved: its old folder")
            Accessible.name: placeholderText
            onAccepted: offer.preview(text)
        }

        Words {
            Layout.topMargin: Theme.tiny
            visible: offer.leftBehind !== ""
            text: qsTr("Kept, but not used in Petyard")
        }

        Hint {
            Layout.fillWidth: true
            text: offer.leftBehind
        }

        PushButton {
            Layout.fillWidth: true
            visible: !offer.brought
            enabled: !offer.busy
            text: qsTr("Choose another save…")
            onClicked: chooser.open()
        }
    }

    RowLayout {
        Layout.topMargin: Theme.tiny
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        spacing: Theme.small

        PushButton {
            visible: !offer.brought
            text: qsTr("No, thanks")
            onClicked: page.decline()
        }

        PushButton {
            Layout.fillWidth: true
            enabled: !offer.busy && (offer.hasNews || offer.brought)
            tone: "primary"
            text: offer.brought ? qsTr("Done") : qsTr("Bring them over")
            onClicked: offer.brought ? page.finished() : offer.bringOver(original.text)
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Offers the example pet, which shows what a pet's folder can hold.
RowLayout {
    id: offer

    required property App app
    required property Importing importing

    spacing: Theme.small

    Pressable {
        id: button

        readonly property string summary: qsTr("Two styles, outfits and tricks")

        Layout.fillWidth: true
        implicitHeight: 52
        horizontalPadding: 6
        text: qsTr("Import the example, %1").arg(offer.importing.exampleName)
        Accessible.description: summary
        onClicked: offer.importing.acceptExample()

        background: Rectangle {
            radius: button.radius
            color: button.shaded(Theme.accentSoft)
        }

        contentItem: RowLayout {
            spacing: Theme.small

            Face {
                implicitWidth: 40
                color: Theme.card
                app: offer.app
                sheet: offer.importing.exampleSheet
                portrait: offer.importing.examplePortrait
            }

            ColumnLayout {
                spacing: 0

                Words {
                    Layout.fillWidth: true
                    text: button.text
                    color: Theme.accentInk
                    Accessible.ignored: true
                }

                Hint {
                    Layout.fillWidth: true
                    text: button.summary
                    wrapMode: Text.NoWrap
                    Accessible.ignored: true
                }
            }
        }
    }

    RoundButton {
        glyph: "close"
        text: qsTr("Stop offering the example pet")
        explains: false
        onClicked: offer.app.settings.offerExample = false
    }
}

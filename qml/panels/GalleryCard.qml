import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// A pet that a gallery offers.
Card {
    id: card

    required property int index
    required property string link
    required property string name
    required property string credit
    required property string description
    required property bool isTaken
    required property var picture

    signal taken(link: string)

    implicitHeight: 96

    RowLayout {
        anchors.fill: parent
        anchors.margins: 6
        anchors.rightMargin: 10
        spacing: 10

        Rectangle {
            Layout.preferredWidth: 78
            Layout.fillHeight: true
            radius: Theme.controlRadius
            color: Theme.pastel(card.index)

            ImagePart {
                anchors.fill: parent
                anchors.margins: 3
                image: card.picture
            }
        }

        ColumnLayout {
            spacing: 0

            Words {
                Layout.fillWidth: true
                text: card.name
                size: Theme.nameSize
            }

            Hint {
                Layout.fillWidth: true
                text: card.credit
                wrapMode: Text.NoWrap
            }

            Words {
                Layout.fillWidth: true
                text: card.description
                strong: false
                size: Theme.captionSize
                wrapMode: Text.Wrap
                maximumLineCount: 2
            }
        }

        RoundButton {
            ground: Theme.accentSoft
            glyph: card.isTaken ? "check" : "plus"
            text: card.isTaken ? qsTr("%1 is imported").arg(card.name) : qsTr("Import %1").arg(card.name)
            explains: false
            onClicked: {
                if (!card.isTaken)
                    card.taken(card.link)
            }
        }
    }
}

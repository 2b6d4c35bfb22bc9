pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// A friend's outfits beside its moving figure, which tries on the one that is pointed at or has the keyboard's focus.
Card {
    id: chooser

    required property FriendInfo pal
    // An index into the outfits, or -1.
    property int tried: -1
    readonly property bool isGone: !pal.outfits.includes(pal.outfit)
    // For the chips. It is not the layout's, which would follow their widths and so stay at 0.
    readonly property real room: Math.max(width - figure.implicitWidth - 3 * Theme.gap, 1)

    implicitHeight: row.implicitHeight + 2 * Theme.gap
    radius: Theme.controlRadius

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.gap

        StandingPet {
            id: figure

            Layout.alignment: Qt.AlignTop
            Layout.bottomMargin: Theme.tiny
            implicitWidth: 96
            implicitHeight: 116
            app: chooser.pal.app
            sheet: chooser.pal.outfitSheets[chooser.tried] ?? chooser.pal.sheet
            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("Preview of the outfit")
        }

        ColumnLayout {
            spacing: Theme.small

            Flow {
                Layout.preferredWidth: chooser.room
                spacing: Theme.tiny

                Repeater {
                    model: chooser.pal.outfits.length

                    Chip {
                        required property int index
                        readonly property bool isTried: hovered || visualFocus

                        width: Math.min(implicitWidth, chooser.room)
                        horizontalPadding: Theme.gap
                        textSize: 13
                        text: chooser.pal.outfitLabels[index] ?? ""
                        current: chooser.pal.outfits[index] === chooser.pal.outfit
                        Accessible.description: qsTr("Outfit")
                        onClicked: chooser.pal.setOutfit(chooser.pal.outfits[index])
                        onIsTriedChanged: {
                            if (isTried || chooser.tried === index)
                                chooser.tried = isTried ? index : -1
                        }
                    }
                }
            }

            Hint {
                Layout.fillWidth: true
                visible: chooser.isGone
                text: qsTr("This look has no “%1”. They will wear it again when it is back.").arg(chooser.pal.outfit)
            }
        }
    }
}

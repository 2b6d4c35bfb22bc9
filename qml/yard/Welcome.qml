pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The empty yard, with the first pets of the shelf on offer.
Item {
    id: welcome

    required property App app
    property bool offersShelf: true

    signal shelfRequested

    Card {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 64
        width: Math.min(410, welcome.width - 2 * Theme.large)
        height: 84
        radius: Theme.surfaceRadius
        floating: true

        Column {
            anchors.centerIn: parent

            Words {
                anchors.horizontalCenter: parent.horizontalCenter
                text: qsTr("Welcome to your yard")
                size: Theme.displaySize
            }

            Words {
                anchors.horizontalCenter: parent.horizontalCenter
                text: qsTr("Who would you like to invite first?")
                size: Theme.nameSize
                color: Theme.muted
            }
        }
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 72
        spacing: welcome.width < 540 ? Theme.small : 22

        Repeater {
            model: StartersModel {
                app: welcome.app
            }

            Column {
                id: starter

                required property string petId
                required property string name
                required property string tagline
                required property string seasonSheet
                required property int index

                spacing: Theme.gap

                StandingPet {
                    width: offer.width
                    height: 120
                    app: welcome.app
                    sheet: starter.seasonSheet
                    phase: 2 * starter.index
                    shadowColor: "#7023404c"
                }

                Card {
                    id: offer

                    width: Math.min(152, (welcome.width - 40) / 3)
                    height: 108
                    radius: Theme.surfaceRadius
                    floating: true

                    ColumnLayout {
                        anchors.fill: parent
                        anchors.margins: 10
                        spacing: 0

                        Words {
                            Layout.alignment: Qt.AlignHCenter
                            text: starter.name
                            size: Theme.titleSize
                        }

                        Hint {
                            Layout.alignment: Qt.AlignHCenter | Qt.AlignTop
                            Layout.fillHeight: true
                            Layout.bottomMargin: 6
                            text: starter.tagline
                        }

                        PushButton {
                            Layout.fillWidth: true
                            implicitHeight: 36
                            tone: "primary"
                            glyph: "plus"
                            text: qsTr("Invite")
                            Accessible.name: qsTr("Invite %1 first").arg(starter.name)
                            onClicked: welcome.app.invite(starter.petId)
                        }
                    }
                }
            }
        }
    }

    PushButton {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.large
        implicitHeight: 36
        radius: height / 2
        visible: welcome.offersShelf
        tone: "floating"
        text: qsTr("See the whole shelf")
        onClicked: welcome.shelfRequested()
    }
}

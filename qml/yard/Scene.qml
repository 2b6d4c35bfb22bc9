pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

// The painting and all that is in it, for the yard window and the mini window alike.
YardView {
    id: scene

    property real radius: Theme.surfaceRadius
    // False where the yard is only looked at: no name tags, and no garden to work in.
    property bool playable: true
    property bool showsFocus: true
    // Who does what the painting is asked, if anyone.
    property string chosenId: ""
    readonly property bool answers: playable && chosenId !== ""
    // Without the window's own controls.
    readonly property Item picture: picture
    readonly property string variant: app.outdoors.season + "-" + app.outdoors.timeOfDay

    signal touched(friendId: string)
    signal menuRequested(friendId: string)
    signal plotChosen(plot: int, blooming: bool)
    signal bugChosen
    signal gateChosen

    shown: visible && Window.visibility !== Window.Hidden && Window.visibility !== Window.Minimized
    clip: true

    Item {
        id: picture

        anchors.fill: parent

        // Covers all until the painting has decoded, so that nobody stands in the void.
        Rectangle {
            anchors.fill: parent
            z: 1
            visible: !back.ready
            radius: scene.radius
            color: Theme.blue
        }

        Painting {
            id: back

            anchors.fill: parent
            app: scene.app
            name: scene.variant + "-back"
            decoration: scene.app.outdoors.festival === "" ? "" : "festival-" + scene.app.outdoors.festival + "-" + scene.app.outdoors.timeOfDay
            overcast: scene.app.outdoors.weather === "rain"
            area: scene.area
            radius: scene.radius
        }

        Item {
            anchors.fill: parent

            PaintedThing {
                view: scene
                box: Qt.rect(686, 340, 80, 92)
                visible: scene.playable
                text: qsTr("To the farm")
                onChosen: scene.gateChosen()
            }

            PaintedThing {
                view: scene
                box: Qt.rect(308, 374, 68, 110)
                visible: scene.answers && scene.app.outdoors.timeOfDay === "night"
                takesFocus: true
                text: qsTr("Knock")
                onChosen: scene.app.knock()
            }

            PaintedThing {
                view: scene
                box: Qt.rect(836, 400, 76, 76)
                visible: scene.answers
                takesFocus: true
                text: qsTr("Have a swing")
                onChosen: scene.app.pastimes.swing(scene.chosenId)
            }

            PaintedThing {
                view: scene
                box: Qt.rect(416, 648, 66, 50)
                visible: scene.answers
                text: qsTr("Water the bed")
                onChosen: scene.app.garden.water(scene.chosenId)
            }

            PaintedThing {
                view: scene
                box: Qt.rect(880, 596, 250, 116)
                visible: scene.answers && (!scene.app.pastimes.fishing || scene.app.pastimes.biting)
                text: scene.app.pastimes.biting ? qsTr("Reel in") : qsTr("Go fishing")
                onChosen: scene.app.pastimes.biting ? scene.app.pastimes.reelIn() : scene.app.pastimes.startFishing(scene.chosenId)
            }

            Placed {
                view: scene
                spot: surprises.mailbox

                Standing {
                    view: scene
                    across: 104
                    base: Qt.point(0.5, 236 / 256)
                    name: surprises.hasMail ? "mailbox-full" : "mailbox"
                }
            }

            PaintedThing {
                view: scene
                box: Qt.rect(surprises.mailbox.x - 26, surprises.mailbox.y - 86, 52, 60)
                visible: scene.showsFocus && surprises.hasMail
                takesFocus: true
                text: qsTr("A letter has come")
                onChosen: surprises.openMail()
            }

            Repeater {
                model: SurprisesModel {
                    id: surprises

                    lawnOnly: true
                    app: scene.app
                }

                LawnSurprise {
                    id: waiting

                    view: scene
                    onChosen: scene.app.pastimes.open(waiting.model.number, scene.chosenId)
                }
            }

            Swing {
                view: scene
            }

            PondFish {
                view: scene
                pace: 0.09
                reach: 0.9
            }

            PondFish {
                view: scene
                pace: -0.13
                reach: 0.5
            }

            Placed {
                view: scene
                spot: scene.app.pastimes.floatSpot
                visible: scene.app.pastimes.cast

                Standing {
                    view: scene
                    across: scene.app.pastimes.biting ? 64 : 48
                    base: Qt.point(0.5, 56 / 96)
                    name: scene.app.pastimes.biting ? "float-bite" : "float"

                    MouseArea {
                        anchors.fill: parent
                        anchors.margins: -Theme.gap
                        onClicked: scene.app.pastimes.reelIn()
                    }
                }
            }

            Placed {
                view: scene
                spot: scene.app.pastimes.plateSpot
                visible: scene.app.pastimes.served

                Standing {
                    view: scene
                    across: 66
                    base: Qt.point(0.5, 112 / 128)
                    name: "treat"
                }
            }

            Bug {
                view: scene
                onChosen: scene.bugChosen()
            }

            Repeater {
                model: scene.app.garden.plots

                Plot {
                    id: place

                    view: scene
                    playable: scene.playable
                    onChosen: scene.plotChosen(place.plot, place.blooming)
                }
            }

            Repeater {
                model: scene.app.gifts.all

                LawnGift {
                    view: scene
                    playable: scene.playable
                }
            }

            Repeater {
                model: scene.app.toys.pictures

                YardToy {
                    view: scene
                    showsFocus: scene.showsFocus
                }
            }

            Repeater {
                model: scene.app.cast

                YardFriend {
                    id: pal

                    view: scene
                    showsName: scene.playable
                    showsFocus: scene.showsFocus
                    selected: scene.playable && scene.app.cast.count > 1 && scene.chosenId === friendId
                    onTouched: scene.touched(pal.friendId)
                    onMenuRequested: scene.menuRequested(pal.friendId)
                }
            }
        }

        Painting {
            anchors.fill: parent
            app: scene.app
            name: scene.variant + "-front"
            overcast: back.overcast
            area: scene.area
            radius: scene.radius
        }

        Skyfall {
            anchors.fill: parent
            weather: scene.app.outdoors.weather
            time: scene.app.outdoors.time
        }
    }
}

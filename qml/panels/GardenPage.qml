pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The bed's plots and what can stand on the lawn.
ColumnLayout {
    id: page

    required property App app
    // Who waters, and is given what is picked. It may be empty.
    required property string friendId

    signal seedsRequested(plot: int)

    component Action: PushButton {
        implicitHeight: Theme.chipHeight
        horizontalPadding: Theme.gap
    }

    spacing: Theme.small

    PushButton {
        Layout.fillWidth: true
        Layout.topMargin: Theme.tiny
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        glyph: "drop"
        text: qsTr("Water the bed")
        onClicked: page.app.garden.water(page.friendId)
    }

    ScrollPage {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Repeater {
            model: page.app.garden.plots

            ThingCard {
                id: place

                required property int plot
                required property bool blooming

                app: page.app
                aspect: 1.5

                RoundButton {
                    implicitWidth: Theme.chipHeight
                    implicitHeight: Theme.chipHeight
                    visible: place.picture !== "" && !place.blooming
                    glyph: "bin"
                    text: qsTr("Dig up plot %1").arg(place.plot + 1)
                    explains: false
                    onClicked: page.app.garden.digUp(place.plot)
                }

                Action {
                    visible: place.picture === "" || place.blooming
                    tone: place.blooming ? "primary" : "soft"
                    text: place.blooming ? qsTr("Pick") : qsTr("Sow")
                    Accessible.name: (place.blooming ? qsTr("Pick plot %1") : qsTr("Sow plot %1")).arg(place.plot + 1)
                    onClicked: place.blooming ? page.app.garden.pick(place.plot, page.friendId) : page.seedsRequested(place.plot)
                }
            }
        }

        Words {
            Layout.topMargin: Theme.small
            text: qsTr("Gifts and trees")
            size: Theme.nameSize
        }

        Hint {
            Layout.fillWidth: true
            text: page.app.gifts.all.count === 0 ? qsTr("Festivals, wishes, closeness and digging bring them.")
                                                 : qsTr("Drag one on the lawn, or Tab to it and use the arrow keys.")
        }

        Repeater {
            model: page.app.gifts.all

            ThingCard {
                id: gift

                required property string giftId
                required property bool placed

                app: page.app

                Action {
                    tone: "soft"
                    text: gift.placed ? qsTr("Put away") : qsTr("Place")
                    Accessible.name: (gift.placed ? qsTr("Put away %1") : qsTr("Place %1")).arg(gift.name)
                    onClicked: gift.placed ? page.app.gifts.putAway(gift.giftId) : page.app.gifts.place(gift.giftId)
                }
            }
        }
    }
}

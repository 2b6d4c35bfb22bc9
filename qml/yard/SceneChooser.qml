import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The pill that names the scene, and opens to its three controls.
FocusScope {
    id: chooser

    required property App app
    property bool open: false
    readonly property Item focused: Window.activeFocusItem

    width: pill.width
    height: pill.height
    // The open card covers other controls.
    onFocusedChanged: {
        if (focused && focused.activeFocusOnTab && !activeFocus)
            open = false
    }

    PushButton {
        id: pill

        implicitHeight: 36
        radius: height / 2
        tone: "floating"
        glyph: chooser.app.outdoors.weather !== "clear" ? chooser.app.outdoors.weather : chooser.app.outdoors.timeOfDay === "night" ? "moon" : "sun"
        text: chooser.app.outdoors.title
        Accessible.name: qsTr("Scene: %1").arg(text)
        onClicked: chooser.open = !chooser.open
    }

    Card {
        y: pill.height + Theme.small
        width: 340
        height: controls.height + 2 * Theme.gap
        visible: chooser.open
        floating: true

        // Keeps clicks from the yard behind.
        MouseArea {
            anchors.fill: parent
        }

        ColumnLayout {
            id: controls

            x: Theme.gap
            y: Theme.gap
            width: parent.width - 2 * Theme.gap
            spacing: 6

            Words {
                text: qsTr("Season")
            }

            Choices {
                values: ["auto", "spring", "summer", "autumn", "winter"]
                labels: [qsTr("Auto"), qsTr("Spring"), qsTr("Summer"), qsTr("Autumn"), qsTr("Winter")]
                value: chooser.app.settings.season
                onChosen: season => chooser.app.settings.season = season
            }

            Words {
                Layout.topMargin: Theme.tiny
                text: qsTr("Time of day")
            }

            Choices {
                values: ["auto", "day", "evening", "night"]
                labels: [qsTr("By the clock"), qsTr("Day"), qsTr("Evening"), qsTr("Night")]
                value: chooser.app.settings.timeOfDay
                onChosen: time => chooser.app.settings.timeOfDay = time
            }

            Words {
                Layout.topMargin: Theme.tiny
                text: qsTr("Weather")
            }

            Choices {
                values: ["auto", "clear", "rain", "snow"]
                labels: [qsTr("Changing"), qsTr("Clear"), qsTr("Rain"), qsTr("Snow")]
                value: chooser.app.settings.weather
                onChosen: weather => chooser.app.settings.weather = weather
            }

            Hint {
                Layout.fillWidth: true
                Layout.topMargin: Theme.tiny
                text: chooser.app.outdoors.festival === "" ? qsTr("Festivals go by the real date, whatever you choose.")
                                                           : qsTr("Today: %1").arg(chooser.app.outdoors.festivalName)
            }
        }
    }
}

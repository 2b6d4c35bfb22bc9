import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The farm's date and hour, and the two ways in which time passes.
Card {
    id: bar

    required property FarmVisit visit
    readonly property farmStatus status: visit.view.status

    width: row.width + 2 * Theme.small
    height: 52
    radius: Theme.surfaceRadius
    floating: true

    MouseArea {
        anchors.fill: parent
    }

    RowLayout {
        id: row

        anchors.centerIn: parent
        spacing: Theme.small

        RoundButton {
            enabled: !bar.status.night
            lit: bar.visit.running
            ground: Theme.sunken
            explains: false
            glyph: bar.visit.running ? "pause" : "play"
            text: bar.visit.running ? qsTr("Stop the clock") : qsTr("Let time run")
            onClicked: bar.visit.running = !bar.visit.running
        }

        Words {
            Layout.minimumWidth: 170
            text: bar.status.summary
            horizontalAlignment: Text.AlignHCenter
        }

        PushButton {
            Layout.preferredHeight: 36
            tone: bar.status.night || bar.status.guide.id === "end-day" ? "primary" : "soft"
            glyph: "moon"
            text: qsTr("End the day")
            onClicked: bar.visit.give(FarmOrders.endDay())
        }
    }
}

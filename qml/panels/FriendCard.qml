import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

Card {
    id: card

    required property App app
    required property int index
    required property string friendId
    required property string name
    required property string sheet
    required property string portrait
    required property bool outside
    required property string status
    required property bool dismissed
    required property string parkedReason
    readonly property bool parked: parkedReason !== ""
    property bool askingToDelete: false

    signal editRequested
    signal lookRequested

    implicitHeight: (askingToDelete ? question.implicitHeight : row.implicitHeight) + 2 * Theme.gap
    onDismissedChanged: askingToDelete = false
    Keys.onEscapePressed: event => {
        event.accepted = card.askingToDelete
        card.askingToDelete = false
    }
    color: dismissed ? Theme.panel : Theme.card

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.margins: Theme.gap
        visible: !card.askingToDelete
        spacing: Theme.small

        Face {
            Layout.rightMargin: Theme.tiny
            app: card.app
            sheet: card.sheet
            portrait: card.portrait
            color: Theme.pastel(card.index)
            opacity: card.dismissed ? 0.6 : 1
        }

        ColumnLayout {
            spacing: 2

            Words {
                Layout.fillWidth: true
                text: card.name
                size: Theme.nameSize
            }

            Hint {
                Layout.fillWidth: true
                maximumLineCount: 4
                color: card.parked && !card.dismissed ? Theme.danger : Theme.muted
                text: card.dismissed ? qsTr("Gone home")
                    : card.parked ? qsTr("Parked. %1").arg(card.parkedReason)
                    : card.outside && card.app.hasDesktop ? qsTr("On the desktop") : qsTr("In the yard")
            }

            AgentStatus {
                status: card.status
            }
        }

        PushButton {
            implicitHeight: Theme.chipHeight
            horizontalPadding: 10
            visible: !card.dismissed && !card.parked && card.app.hasDesktop
            tone: "soft"
            glyph: card.outside ? "house" : "desktop"
            text: card.outside ? qsTr("Yard") : qsTr("Desktop")
            Accessible.name: (card.outside ? qsTr("Call %1 back to the yard") : qsTr("Send %1 to the desktop")).arg(card.name)
            onClicked: card.app.setOutside(card.friendId, !card.outside)
        }

        PushButton {
            implicitHeight: Theme.chipHeight
            horizontalPadding: 10
            visible: card.parked && !card.dismissed
            tone: "primary"
            text: qsTr("New look")
            Accessible.name: qsTr("Choose a new look for %1").arg(card.name)
            onClicked: card.lookRequested()
        }

        PushButton {
            implicitHeight: Theme.chipHeight
            horizontalPadding: 10
            visible: card.dismissed
            tone: "soft"
            text: qsTr("Welcome back")
            Accessible.name: qsTr("Welcome %1 back").arg(card.name)
            onClicked: card.app.welcomeBack(card.friendId)
        }

        RoundButton {
            implicitWidth: Theme.chipHeight
            implicitHeight: Theme.chipHeight
            visible: !card.dismissed
            glyph: "pencil"
            ground: Theme.sunken
            text: qsTr("Edit %1").arg(card.name)
            explains: false
            onClicked: card.editRequested()
        }

        RoundButton {
            implicitWidth: Theme.chipHeight
            implicitHeight: Theme.chipHeight
            visible: card.dismissed
            glyph: "bin"
            ground: Theme.sunken
            text: qsTr("Delete %1 for good").arg(card.name)
            explains: false
            onClicked: {
                card.askingToDelete = true
                keep.forceActiveFocus()
            }
        }
    }

    ColumnLayout {
        id: question

        anchors.fill: parent
        anchors.margins: Theme.gap
        visible: card.askingToDelete
        spacing: Theme.small

        Words {
            Layout.fillWidth: true
            text: qsTr("Delete %1 for good? Their closeness and everything about them goes too. This cannot be undone.").arg(card.name)
            wrapMode: Text.Wrap
        }

        RowLayout {
            PushButton {
                implicitHeight: Theme.chipHeight
                tone: "danger"
                text: qsTr("Delete for good")
                onClicked: card.app.forget(card.friendId)
            }

            PushButton {
                id: keep

                Layout.fillWidth: true
                implicitHeight: Theme.chipHeight
                tone: "soft"
                text: qsTr("Keep")
                onClicked: card.askingToDelete = false
            }
        }
    }
}

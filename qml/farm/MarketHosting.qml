pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// A market on this computer: opening it, invitations and members.
ColumnLayout {
    id: hosting

    required property FarmVisit visit
    // Who goes if their button is pressed again.
    property string doomed: ""

    Layout.fillWidth: true
    Layout.topMargin: Theme.gap
    spacing: Theme.small

    MarketHost {
        id: host

        app: hosting.visit.app
    }

    Timer {
        interval: 5000
        repeat: true
        running: host.serving && hosting.visit.shown
        onTriggered: host.listMembers()
    }

    Label {
        text: qsTr("Host a market")
    }

    Hint {
        Layout.fillWidth: true
        text: qsTr("It is open until Petyard quits, and friends connect to this address. Your own farm needs an invitation too.")
    }

    Field {
        Layout.fillWidth: true
        enabled: !host.serving
        text: host.address
        Accessible.name: qsTr("Address")
        onTextEdited: host.address = text
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.tiny

        SmallButton {
            text: host.serving ? qsTr("Close the market") : qsTr("Open the market")
            onClicked: host.serving ? host.stop() : host.serve()
        }

        SmallButton {
            visible: host.serving
            text: qsTr("New invitation")
            onClicked: host.invite("")
        }

        SmallButton {
            visible: host.serving
            text: qsTr("Check the books")
            onClicked: host.audit()
        }
    }

    Hint {
        Layout.fillWidth: true
        visible: text !== ""
        text: host.message
        color: Theme.ink
        Accessible.role: Accessible.AlertMessage
    }

    Field {
        Layout.fillWidth: true
        visible: text !== ""
        readOnly: true
        text: host.invitation
        Accessible.name: qsTr("The new invitation")
    }

    Each {
        entries: host.members

        Entry {
            id: member

            required property farmRow entry

            visit: hosting.visit
            title: entry.name

            SmallButton {
                text: qsTr("New key")
                Accessible.name: text + ": " + member.title
                onClicked: host.invite(member.entry.id)
            }

            SmallButton {
                tone: "danger"
                text: hosting.doomed === member.entry.id ? qsTr("For good?") : qsTr("Remove")
                Accessible.name: text + ": " + member.title
                onClicked: hosting.doomed === member.entry.id ? host.remove(member.entry.id) : hosting.doomed = member.entry.id
            }
        }
    }
}

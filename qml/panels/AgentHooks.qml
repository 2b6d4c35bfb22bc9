import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Installs or removes an agent's hooks, once the user has seen the change.
ColumnLayout {
    id: part

    required property AgentsModel agents
    required property string agent
    required property string hooks
    property bool installs: false
    property string change: ""

    function propose(wanted: bool) {
        installs = wanted
        change = agents.preview(agent, wanted)
        if (change !== "")
            cancel.forceActiveFocus()
    }

    function finish() {
        change = ""
        agents.refresh()
        const next = install.visible ? install : remove
        next.forceActiveFocus()
    }

    component Button: PushButton {
        Layout.fillWidth: true
        implicitHeight: Theme.chipHeight
        horizontalPadding: Theme.small
    }

    spacing: Theme.small
    Keys.onEscapePressed: event => {
        event.accepted = part.change !== ""
        if (event.accepted)
            part.finish()
    }

    RowLayout {
        visible: part.change === ""

        Button {
            id: install

            visible: part.hooks !== "installed"
            tone: "primary"
            text: part.hooks === "stale" ? qsTr("Update hooks…") : qsTr("Install hooks…")
            onClicked: part.propose(true)
        }

        Button {
            id: remove

            visible: part.hooks !== "not-installed"
            text: qsTr("Remove hooks…")
            onClicked: part.propose(false)
        }
    }

    Hint {
        Layout.fillWidth: true
        visible: part.change !== ""
        padding: Theme.small
        color: Theme.ink
        strong: false
        text: part.change

        Rectangle {
            anchors.fill: parent
            z: -1
            radius: Theme.controlRadius
            color: Theme.sunken
        }
    }

    RowLayout {
        visible: part.change !== ""

        Button {
            tone: "primary"
            text: part.installs ? qsTr("Install") : qsTr("Remove")
            onClicked: {
                part.agents.editHooks(part.agent, part.installs)
                part.finish()
            }
        }

        Button {
            id: cancel

            text: qsTr("Cancel")
            onClicked: part.finish()
        }
    }
}

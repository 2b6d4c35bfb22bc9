pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The part of Settings that is about coding agents. One of their cards is open at a time.
ColumnLayout {
    id: part

    required property App app
    property string openAgent: ""

    spacing: Theme.small

    AgentsModel {
        id: agentList

        app: part.app
    }

    Words {
        Layout.topMargin: Theme.gap
        text: qsTr("Coding agents")
        size: Theme.nameSize
    }

    Hint {
        Layout.fillWidth: true
        text: qsTr("A friend shows when an agent is working, needs you, is done or has failed. Hooks pass on no prompt or code.")
    }

    Repeater {
        model: agentList

        AgentCard {
            id: card

            Layout.fillWidth: true
            app: part.app
            agents: agentList
            open: part.openAgent === card.agent
            onToggled: {
                agentList.refresh()
                part.openAgent = card.open ? "" : card.agent
            }
        }
    }
}

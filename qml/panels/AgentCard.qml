pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// One coding agent. Open, it offers its hooks, its friend and a test.
Card {
    id: card

    required property App app
    // Null for a moment when Settings is left, since the model goes before its cards.
    required property AgentsModel agents
    required property bool open
    required property string agent
    required property string title
    required property string hooks
    required property string problem
    required property string advice
    required property string keeperName
    required property string assignedId
    readonly property string condition: hooks === "installed" ? qsTr("Hooks installed")
                                      : hooks === "stale" ? qsTr("Hooks out of date")
                                      : hooks === "unreadable" ? qsTr("Settings unreadable")
                                      : hooks === "" ? qsTr("Needs no hooks") : qsTr("Not connected")

    signal toggled

    implicitHeight: column.implicitHeight + 2 * Theme.gap

    ColumnLayout {
        id: column

        x: Theme.gap
        y: Theme.gap
        width: card.width - 2 * Theme.gap
        spacing: Theme.small

        RowLayout {
            ColumnLayout {
                spacing: 2

                Words {
                    Layout.fillWidth: true
                    text: card.title
                }

                Hint {
                    Layout.fillWidth: true
                    maximumLineCount: 2
                    color: card.hooks === "stale" || card.hooks === "unreadable" ? Theme.danger : Theme.muted
                    text: card.keeperName === "" ? card.condition : qsTr("%1 · %2").arg(card.condition).arg(card.keeperName)
                }
            }

            PushButton {
                implicitHeight: Theme.chipHeight
                horizontalPadding: 10
                tone: "soft"
                text: card.open ? qsTr("Close") : qsTr("Set up")
                Accessible.name: (card.open ? qsTr("Close %1") : qsTr("Set up %1")).arg(card.title)
                onClicked: card.toggled()
            }
        }

        When {
            holds: card.open

            ColumnLayout {
                spacing: Theme.small

                AgentHooks {
                    visible: card.hooks !== "" && card.problem === ""
                    agents: card.agents
                    agent: card.agent
                    hooks: card.hooks
                }

                Hint {
                    Layout.fillWidth: true
                    visible: text !== ""
                    color: card.problem !== "" ? Theme.danger : Theme.ink
                    text: card.hooks === "" ? qsTr("Add a stdio server to your client, with this command:") : card.problem || card.advice
                }

                TextEdit {
                    Layout.fillWidth: true
                    visible: card.hooks === ""
                    text: card.agents?.mcpCommand ?? ""
                    textFormat: TextEdit.PlainText
                    wrapMode: TextEdit.Wrap
                    readOnly: true
                    selectByMouse: true
                    selectByKeyboard: true
                    activeFocusOnTab: true
                    color: Theme.ink
                    selectionColor: Theme.accent
                    selectedTextColor: Theme.overAccent
                    font.family: "monospace"
                    font.pixelSize: Theme.captionSize
                    Accessible.role: Accessible.EditableText
                    Accessible.name: qsTr("Command of the MCP server")
                    onActiveFocusChanged: activeFocus ? selectAll() : deselect()
                }

                Words {
                    text: qsTr("Shown by")
                }

                AgentKeepers {
                    Layout.fillWidth: true
                    app: card.app
                    title: card.title
                    assignedId: card.assignedId
                    onChosen: friendId => card.agents.assign(card.agent, friendId)
                }

                PushButton {
                    Layout.fillWidth: true
                    implicitHeight: Theme.chipHeight
                    glyph: "play"
                    text: qsTr("Send a test event")
                    onClicked: card.agents.sendTestEvent(card.agent)
                }
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Adds a model's server or command, or changes one. It can be tried before it is saved.
ColumnLayout {
    id: page

    required property App app
    required property string friendId
    // Empty for a new one.
    required property string savedName
    readonly property bool isNew: savedName === ""
    property string type: editor.savedType
    readonly property bool isCommand: type === "claude" || type === "codex" || type === "gemini"
    property list<string> models
    readonly property int mostModels: 8
    property string outcome: ""
    property bool failed: false

    signal finished

    function submit() {
        outcome = ""
        failed = false
        editor.fill(type, address.text || address.placeholderText, modelField.text, isCommand ? "" : key.text,
                    isCommand ? "" : variable.text)
    }

    component Entry: Field {
        Layout.fillWidth: true
        inputMethodHints: Qt.ImhNoAutoUppercase | Qt.ImhNoPredictiveText
    }

    spacing: Theme.small

    ProviderEditor {
        id: editor

        app: page.app
        savedName: page.savedName
        onRefused: cause => {
            page.failed = true
            page.outcome = cause
        }
        onListed: models => {
            page.models = models
            page.outcome = models.length === 0 ? qsTr("The server has no models yet.") : ""
        }
        onReplied: reply => page.outcome = qsTr("It works. The model says: %1").arg(reply)
        onFinished: (name, warning) => {
            if (page.isNew)
                page.app.setProvider(page.friendId, name)
            if (warning !== "")
                page.app.problem(qsTr("That did not work"), warning)
            page.finished()
        }
    }

    Heading {
        text: page.isNew ? qsTr("Add a model") : page.savedName
        onBack: page.finished()
    }

    ScrollPage {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Choices {
            values: ["ollama", "openai"]
            labels: ["Ollama", qsTr("OpenAI-compatible")]
            value: page.type
            onChosen: type => page.type = type
        }

        Choices {
            values: ["anthropic", "claude"]
            labels: ["Anthropic API", "Claude Code"]
            value: page.type
            onChosen: type => page.type = type
        }

        Choices {
            values: ["codex", "gemini"]
            labels: ["Codex", "Gemini CLI"]
            value: page.type
            onChosen: type => page.type = type
        }

        Hint {
            Layout.fillWidth: true
            visible: page.isCommand
            text: qsTr("It needs no key: Petyard runs the %1 command that you are signed in to, with its tools off. Replies count toward your plan.").arg(page.type)
        }

        Label {
            visible: !page.isCommand
            text: address.Accessible.name
        }

        Entry {
            id: address

            visible: !page.isCommand
            text: editor.savedUrl
            placeholderText: page.type === "ollama" ? "http://localhost:11434"
                           : page.type === "anthropic" ? "https://api.anthropic.com" : "http://localhost:8080/v1"
            Accessible.name: qsTr("Address")
        }

        Label {
            text: modelField.Accessible.name
        }

        RowLayout {
            Entry {
                id: modelField

                text: editor.savedModel
                placeholderText: page.isCommand ? qsTr("Its usual one") : ""
                Accessible.name: qsTr("Model")
            }

            PushButton {
                visible: !page.isCommand
                tone: "soft"
                text: qsTr("List models")
                onClicked: {
                    page.submit()
                    editor.listModels()
                }
            }
        }

        Repeater {
            model: editor.narrowed(page.models, modelField.text, page.mostModels)

            PushButton {
                required property string modelData

                Layout.fillWidth: true
                implicitWidth: 1
                implicitHeight: Theme.chipHeight
                tone: modelField.text === modelData ? "soft" : "plain"
                text: modelData
                onClicked: modelField.text = modelData
            }
        }

        Hint {
            Layout.fillWidth: true
            visible: page.models.length > page.mostModels
            text: qsTr("The server has %1 models. Type to narrow them.").arg(page.models.length)
        }

        Label {
            visible: !page.isCommand
            text: key.Accessible.name
        }

        Entry {
            id: key

            visible: !page.isCommand
            echoMode: TextInput.Password
            placeholderText: editor.hasKey ? qsTr("Kept in the system's keychain")
                                           : qsTr("It goes into the system's keychain")
            Accessible.name: qsTr("Key, if it needs one")
        }

        Entry {
            id: variable

            visible: !page.isCommand
            text: editor.savedVariable
            placeholderText: qsTr("Or an environment variable's name")
            Accessible.name: placeholderText
        }

        Label {
            visible: page.isNew
            text: name.Accessible.name
        }

        Entry {
            id: name

            visible: page.isNew
            validator: LengthLimit { characters: 80 }
            placeholderText: modelField.text || (page.isCommand ? page.type : "")
            Accessible.name: qsTr("Name")
        }
    }

    Hint {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        visible: text !== ""
        maximumLineCount: 8
        color: page.failed && !editor.waiting ? Theme.danger : Theme.accentInk
        text: editor.waiting ? qsTr("Waiting for an answer…") : page.outcome
    }

    Rule {}

    RowLayout {
        Layout.leftMargin: Theme.small
        Layout.rightMargin: Theme.large

        PushButton {
            visible: !page.isNew
            tone: "danger"
            text: qsTr("Remove")
            onClicked: editor.remove()
        }

        Item {
            Layout.fillWidth: true
        }

        PushButton {
            text: qsTr("Test")
            onClicked: {
                page.submit()
                editor.test()
            }
        }

        PushButton {
            implicitWidth: 96
            tone: "primary"
            text: qsTr("Save")
            onClicked: {
                page.submit()
                editor.save(name.text || name.placeholderText)
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Adds a model's server, or changes one. It can be tried before it is saved.
ColumnLayout {
    id: page

    required property App app
    required property string friendId
    // As the list gives it, or undefined for a new one.
    required property var saved
    readonly property bool isNew: saved === undefined
    property string type: isNew ? "ollama" : saved.type
    property var models: []
    property string outcome: ""
    property bool failed: false

    signal finished

    function ask(action: string) {
        const options = {
            "type": type,
            "url": address.text || address.placeholderText,
            "model": modelField.text,
            "key": key.text,
            "key-env": variable.text,
            "replace": !isNew
        }
        outcome = ""
        providers.ask(action, !isNew ? saved.name : action === "add" ? name.text || modelField.text : "", options)
    }

    component Entry: Field {
        Layout.fillWidth: true
        inputMethodHints: Qt.ImhNoAutoUppercase | Qt.ImhNoPredictiveText
    }

    spacing: Theme.small

    ProviderList {
        id: providers

        app: page.app
        onRefused: cause => {
            page.failed = true
            page.outcome = cause
        }
        onAnswered: (action, value) => {
            page.failed = false
            if (action === "models") {
                page.models = value
                page.outcome = page.models.length === 0 ? qsTr("The server has no models yet.") : ""
            } else if (action === "test") {
                page.outcome = qsTr("It works. The model says: %1").arg(value.reply)
            } else {
                if (action === "add" && page.isNew)
                    page.app.run("set", [page.friendId, "provider=" + value.name])
                if (value.warning)
                    page.app.problem(qsTr("That did not work"), value.warning)
                page.finished()
            }
        }
    }

    Heading {
        text: page.isNew ? qsTr("Add a model") : page.saved.name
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

        Label {
            text: address.Accessible.name
        }

        Entry {
            id: address

            text: page.isNew ? "" : page.saved.url
            placeholderText: page.type === "ollama" ? "http://localhost:11434" : "http://localhost:8080/v1"
            Accessible.name: qsTr("Address")
        }

        Label {
            text: modelField.Accessible.name
        }

        RowLayout {
            Entry {
                id: modelField

                text: page.isNew ? "" : page.saved.model
                Accessible.name: qsTr("Model")
            }

            PushButton {
                tone: "soft"
                text: qsTr("List models")
                onClicked: page.ask("models")
            }
        }

        Repeater {
            // Typing narrows a long list.
            model: page.models.filter(known => page.models.length <= 8 || known.includes(modelField.text)).slice(0, 8)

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
            visible: page.models.length > 8
            text: qsTr("The server has %1 models. Type to narrow them.").arg(page.models.length)
        }

        Label {
            text: key.Accessible.name
        }

        Entry {
            id: key

            echoMode: TextInput.Password
            placeholderText: !page.isNew && page.saved.key === "keychain" ? qsTr("Kept in the system's keychain")
                                                                          : qsTr("It goes into the system's keychain")
            Accessible.name: qsTr("Key, if it needs one")
        }

        Entry {
            id: variable

            text: page.isNew ? "" : page.saved.keyEnv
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
            placeholderText: modelField.text
            Accessible.name: qsTr("Name")
        }
    }

    Hint {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        visible: text !== ""
        maximumLineCount: 8
        color: page.failed && !providers.waiting ? Theme.danger : Theme.accentInk
        text: providers.waiting ? qsTr("Waiting for an answer…") : page.outcome
    }

    Rule {}

    RowLayout {
        Layout.leftMargin: Theme.small
        Layout.rightMargin: Theme.large

        PushButton {
            visible: !page.isNew
            tone: "danger"
            text: qsTr("Remove")
            onClicked: providers.ask("remove", page.saved.name, {})
        }

        Item {
            Layout.fillWidth: true
        }

        PushButton {
            text: qsTr("Test")
            onClicked: page.ask("test")
        }

        PushButton {
            implicitWidth: 96
            tone: "primary"
            text: qsTr("Save")
            onClicked: page.ask("add")
        }
    }
}

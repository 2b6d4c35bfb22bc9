pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Who writes a friend's replies, a chat between two friends, and the history.
ColumnLayout {
    id: page

    required property App app
    required property string friendId
    property bool erasing: false

    signal finished
    // With the provider to change, or none for a new one.
    signal providerRequested(name: string)

    spacing: Theme.tiny
    Keys.onEscapePressed: event => {
        event.accepted = page.erasing
        page.erasing = false
    }

    Chat {
        id: chat

        app: page.app
        friendId: page.friendId
    }

    FriendInfo {
        id: pal

        app: page.app
        friendId: page.friendId
    }

    ProviderList {
        id: providers

        app: page.app
    }

    Heading {
        text: qsTr("Chat with %1").arg(pal.name)
        onBack: page.finished()
    }

    ScrollPage {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Label {
            text: qsTr("Who writes the replies")
        }

        VoiceCard {
            text: qsTr("Scripted lines")
            details: qsTr("No account and no network")
            current: chat.provider === ""
            onClicked: page.app.setProvider(page.friendId, "")
        }

        Repeater {
            model: providers

            VoiceCard {
                id: card

                required property string name
                required property string modelName
                required property string url

                text: name
                details: modelName + " · " + url
                current: chat.provider === name
                onClicked: page.app.setProvider(page.friendId, name)

                RoundButton {
                    anchors.right: parent.right
                    anchors.rightMargin: Theme.small
                    anchors.verticalCenter: parent.verticalCenter
                    glyph: "pencil"
                    explains: false
                    text: qsTr("Change %1").arg(card.text)
                    onClicked: page.providerRequested(card.name)
                }
            }
        }

        PushButton {
            Layout.fillWidth: true
            glyph: "plus"
            text: qsTr("Add a model")
            onClicked: page.providerRequested("")
        }

        Hint {
            Layout.fillWidth: true
            text: qsTr("A model's server is sent this friend's personality and your recent messages, only when you chat.")
        }

        ColumnLayout {
            visible: page.app.friends.presentCount > 1
            spacing: Theme.small

            Label {
                text: qsTr("Let two friends talk")
            }

            Field {
                id: topic

                Layout.fillWidth: true
                validator: LengthLimit { characters: 200 }
                placeholderText: qsTr("A topic, if you like")
                Accessible.name: placeholderText
            }

            Hint {
                Layout.fillWidth: true
                text: qsTr("Choose whom %1 talks to:").arg(pal.name)
            }

            FaceRow {
                Layout.fillWidth: true
                app: page.app
                exceptId: page.friendId
                size: 44
                wording: qsTr("Talk to %1")
                onChosen: otherId => {
                    chat.talkWith(otherId, topic.text)
                    page.finished()
                }
            }
        }

        Label {
            text: qsTr("History")
        }

        Toggle {
            Layout.fillWidth: true
            text: qsTr("Keep everyone's chats")
            on: page.app.settings.history
            onSwitched: on => page.app.settings.history = on
        }

        Hint {
            Layout.fillWidth: true
            visible: !page.app.settings.history
            text: qsTr("New messages last only until you quit. Older ones stay until you erase them.")
        }

        RowLayout {
            PushButton {
                Layout.fillWidth: true
                glyph: "export"
                text: qsTr("Export…")
                onClicked: chooser.open()
            }

            PushButton {
                Layout.fillWidth: true
                tone: "danger"
                text: page.erasing ? qsTr("Yes, erase for good") : qsTr("Erase…")
                onClicked: {
                    page.erasing = !page.erasing
                    if (!page.erasing) {
                        chat.erase()
                        page.finished()
                    }
                }
            }
        }
    }

    FileChooser {
        id: chooser

        app: page.app
        saveAs: pal.name + ".txt"
        title: qsTr("Export as")
        filter: qsTr("Text or JSON (*.txt *.json)")
        onChosen: path => chat.exportTo(path)
    }
}

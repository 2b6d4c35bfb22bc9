pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// What a friend remembers, to read, correct and erase.
ColumnLayout {
    id: page

    required property App app
    required property string friendId
    property string kind: "likes"
    property bool confirming: false

    signal finished

    function add() {
        if (memories.tell(kind, news.text))
            news.clear()
    }

    spacing: Theme.tiny

    Heading {
        text: qsTr("Memories")
        onBack: page.finished()
    }

    ScrollPage {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Choices {
            values: ["name", "birthday", "likes", "dislikes"]
            labels: [qsTr("Name"), qsTr("Birthday"), qsTr("Likes"), qsTr("Dislikes")]
            value: page.kind
            onChosen: kind => page.kind = kind
        }

        RowLayout {
            Field {
                id: news

                Layout.fillWidth: true
                placeholderText: qsTr("Tell them something")
                Accessible.name: placeholderText
                onAccepted: page.add()
            }

            PushButton {
                enabled: news.text.trim() !== ""
                tone: "soft"
                text: qsTr("Tell")
                onClicked: page.add()
            }
        }

        Hint {
            Layout.fillWidth: true
            visible: !page.app.settings.history
            text: qsTr("History is off, so new memories last until Petyard quits.")
        }

        Repeater {
            model: MemoriesModel {
                id: memories

                app: page.app
                friendId: page.friendId
            }

            RowLayout {
                id: memory

                required property string memoryId
                required property string label
                required property string subject
                required property bool told

                Hint {
                    Layout.preferredWidth: 116
                    text: memory.label
                }

                Field {
                    id: words

                    Layout.fillWidth: true
                    implicitHeight: Theme.chipHeight
                    visible: memory.told
                    text: memory.subject
                    Accessible.name: memory.label
                    onEditingFinished: {
                        if (words.text !== memory.subject)
                            memories.correct(memory.memoryId, words.text)
                    }
                }

                Words {
                    Layout.fillWidth: true
                    visible: !memory.told
                    text: memory.subject
                }

                RoundButton {
                    implicitWidth: Theme.chipHeight
                    implicitHeight: Theme.chipHeight
                    glyph: "bin"
                    text: qsTr("Erase %1: %2").arg(memory.label).arg(memory.subject)
                    explains: false
                    onClicked: memories.erase(memory.memoryId)
                }
            }
        }
    }

    PushButton {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        enabled: memories.count > 0
        glyph: "bin"
        text: page.confirming ? qsTr("Press again to erase them all") : qsTr("Erase all memories")
        onClicked: {
            if (page.confirming)
                memories.eraseAll()
            page.confirming = !page.confirming
        }
    }
}

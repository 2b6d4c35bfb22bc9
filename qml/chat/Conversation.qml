pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The messages and the field below them, in the panel and in the mini window.
ColumnLayout {
    id: conversation

    required property App app
    required property Chat chat
    required property string name
    readonly property bool resends: chat.fault !== "" && chat.draft !== ""

    function takeFocus() {
        composer.takeFocus()
    }

    spacing: Theme.tiny

    MessageList {
        id: list

        Layout.fillWidth: true
        Layout.fillHeight: true
        chat: conversation.chat

        Hint {
            anchors.centerIn: parent
            width: parent.width - 4 * Theme.huge
            visible: list.count === 0
            horizontalAlignment: Text.AlignHCenter
            size: Theme.bodySize
            text: conversation.chat.search !== "" ? qsTr("No message has those words.")
                                                  : qsTr("Say hello to %1.").arg(conversation.name)
        }
    }

    Flow {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        spacing: Theme.tiny
        visible: conversation.chat.provider === "" && conversation.chat.search === "" && Window.height > 270

        // By number, so that the keyboard's focus stays where it is when the words change.
        Repeater {
            model: 3

            Chip {
                id: reply

                required property int index

                implicitHeight: 26
                horizontalPadding: 10
                visible: text !== ""
                current: false
                text: conversation.chat.replies[index] ?? ""
                textSize: Theme.captionSize
                Accessible.role: Accessible.Button
                onClicked: {
                    conversation.chat.reply(reply.text)
                    list.showLatest()
                }
            }
        }
    }

    RowLayout {
        Layout.fillHeight: false
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large

        Hint {
            Layout.fillWidth: true
            maximumLineCount: conversation.height > 300 ? 8 : 3
            color: conversation.chat.fault !== "" ? Theme.danger : Theme.muted
            text: conversation.chat.fault !== "" ? conversation.chat.fault
                : (conversation.chat.provider === "" ? qsTr("These are scripted lines.")
                                                     : qsTr("Written by %1.").arg(conversation.chat.model))
                  + (conversation.app.settings.history ? "" : " " + qsTr("History is off."))
        }

        PushButton {
            implicitHeight: 26
            horizontalPadding: Theme.gap
            visible: conversation.resends || conversation.chat.canRetry
            tone: "soft"
            text: qsTr("Try again")
            onClicked: conversation.resends ? composer.send() : conversation.chat.retry()
        }
    }

    Composer {
        id: composer

        Layout.fillHeight: false
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        chat: conversation.chat
        name: conversation.name
        onSent: list.showLatest()
    }
}

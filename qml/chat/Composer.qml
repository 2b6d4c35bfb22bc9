import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Enter sends, and Shift+Enter starts a new line.
RowLayout {
    id: composer

    required property Chat chat
    required property string name

    signal sent

    function takeFocus() {
        field.forceActiveFocus()
    }

    function send() {
        chat.send()
        sent()
    }

    spacing: Theme.small

    Connections {
        function onDeskChanged() {
            if (field.text !== composer.chat.draft) {
                field.text = composer.chat.draft
                field.cursorPosition = field.length
            }
        }

        target: composer.chat
    }

    Flickable {
        id: frame

        Layout.fillWidth: true
        implicitHeight: Math.min(field.height, 100)
        contentHeight: field.height
        contentY: Math.max(0, field.cursorRectangle.bottom + field.bottomPadding - height)
        interactive: false
        clip: true

        NoteField {
            id: field

            width: frame.width
            implicitHeight: Math.max(Theme.fieldHeight, contentHeight + topPadding + bottomPadding)
            topPadding: 11
            placeholderText: qsTr("Say something to %1").arg(composer.name)
            Accessible.name: qsTr("Message")
            Component.onCompleted: text = composer.chat.draft
            onTextChanged: composer.chat.draft = text
            Keys.onPressed: event => {
                const isEnter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter
                event.accepted = isEnter && !(event.modifiers & Qt.ShiftModifier)
                if (event.accepted)
                    composer.send()
            }
            Keys.onEscapePressed: event => {
                event.accepted = composer.chat.busy
                composer.chat.stop()
            }
        }
    }

    Pressable {
        id: button

        Layout.alignment: Qt.AlignBottom
        implicitWidth: Theme.fieldHeight
        implicitHeight: Theme.fieldHeight
        text: composer.chat.busy ? qsTr("Stop") : qsTr("Send")
        onClicked: composer.chat.busy ? composer.chat.stop() : composer.send()

        background: Rectangle {
            radius: button.radius
            color: button.shaded(Theme.accent)
        }

        Icon {
            anchors.centerIn: parent
            width: 20
            height: 20
            name: composer.chat.busy ? "stop" : "send"
            color: Theme.overAccent
        }
    }
}

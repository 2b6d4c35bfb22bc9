import QtQuick
import Petyard

// What a friend's coding agents are doing. It takes no room while they are idle.
Tag {
    required property string status

    visible: status !== "idle"
    text: status === "waiting" ? qsTr("Needs you")
        : status === "error" ? qsTr("Failed")
        : status === "done" ? qsTr("Done") : qsTr("Working")
    color: status === "waiting" ? Theme.butter
         : status === "error" ? Theme.rose
         : status === "done" ? Theme.mint : Theme.blue
    ink: Theme.ink
}

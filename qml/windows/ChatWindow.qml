import QtQuick
import Petyard

// A desktop friend's chat, which opens beside it.
AppWindow {
    id: window

    property string friendId: ""

    title: "Petyard Chat"
    flags: Qt.Window | Qt.FramelessWindowHint
    width: 320
    height: 360
    color: "transparent"
    onEscaped: close()

    MiniChat {
        anchors.fill: parent
        app: window.app
        friendId: window.friendId
        onFriendChosen: friendId => window.friendId = friendId
        onFinished: window.close()
    }
}

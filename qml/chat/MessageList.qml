pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Petyard
import Petyard.Ui

// The newest message is at the bottom, and older ones are read as the top comes near.
ListView {
    id: list

    required property Chat chat
    // Until the user scrolls back, new messages stay in sight.
    property bool following: true

    function showLatest() {
        following = true
        positionViewAtBeginning()
    }

    function scrollBy(distance: real) {
        contentY = Math.min(originY + contentHeight - height, Math.max(originY, contentY + distance))
        following = atYEnd
    }

    clip: true
    model: chat.rows
    spacing: Theme.small
    verticalLayoutDirection: ListView.BottomToTop
    boundsBehavior: Flickable.StopAtBounds
    currentIndex: -1
    keyNavigationEnabled: false
    activeFocusOnTab: count > 0 || activeFocus
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Messages")
    Keys.onUpPressed: scrollBy(-48)
    Keys.onDownPressed: scrollBy(48)
    Keys.onPressed: event => {
        if (event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown)
            scrollBy((event.key === Qt.Key_PageUp ? -0.8 : 0.8) * height)
        else if (event.key === Qt.Key_End)
            showLatest()
    }
    onContentYChanged: {
        if (moving || bar.pressed)
            following = atYEnd
        settling.restart()
    }
    onMovementEnded: following = atYEnd
    onCountChanged: {
        following = following || count === 0
        settling.restart()
    }
    onContentHeightChanged: settling.restart()

    T.ScrollBar.vertical: ScrollBar {
        id: bar
    }

    delegate: MessageRow {
        width: list.width
        chat: list.chat
    }

    // A list must not be moved or filled from within its own layout.
    Timer {
        id: settling

        interval: 1
        onTriggered: {
            if (list.following && !list.atYEnd)
                list.positionViewAtBeginning()
            else if (!list.following && list.contentY - list.originY < list.height)
                list.chat.loadMore()
        }
    }

    Rectangle {
        anchors.fill: parent
        anchors.leftMargin: Theme.small
        anchors.rightMargin: Theme.small
        visible: list.activeFocus
        radius: Theme.controlRadius
        color: "transparent"
        border.width: 2
        border.color: Theme.accent
    }
}

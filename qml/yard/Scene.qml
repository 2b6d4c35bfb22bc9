pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

// The painting and the friends in it, for the yard window and the mini window alike.
YardView {
    id: scene

    property real radius: Theme.surfaceRadius
    property bool showsNames: true
    property string selectedId: ""

    signal touched(friendId: string)
    signal menuRequested(friendId: string)

    shown: Window.visibility !== Window.Hidden && Window.visibility !== Window.Minimized
    clip: true

    // Shows only until the painting has decoded.
    Rectangle {
        anchors.fill: parent
        visible: !back.ready
        radius: scene.radius
        color: Theme.blue
    }

    Painting {
        id: back

        anchors.fill: parent
        app: scene.app
        name: "summer-day-back"
        area: scene.area
        radius: scene.radius
    }

    Item {
        anchors.fill: parent

        Repeater {
            model: scene.app.cast

            YardFriend {
                id: pal

                view: scene
                showsName: scene.showsNames
                selected: scene.selectedId === friendId
                onTouched: scene.touched(pal.friendId)
                onMenuRequested: scene.menuRequested(pal.friendId)
            }
        }
    }

    Painting {
        anchors.fill: parent
        app: scene.app
        name: "summer-day-front"
        area: scene.area
        radius: scene.radius
    }
}

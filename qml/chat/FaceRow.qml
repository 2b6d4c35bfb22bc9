pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

// The friends who are here, but for one, each as a face to click.
Flow {
    id: faces

    required property App app
    required property string exceptId
    // A button's name, with %1 for the friend's.
    required property string wording
    property int size: 34
    readonly property int facesAtOnce: 30
    readonly property int pages: Math.max(1, Math.ceil(app.friends.presentCount / facesAtOnce))
    property int page: 0

    signal chosen(friendId: string)

    spacing: Theme.tiny

    Repeater {
        model: SomeFriends {
            all: faces.app.friends
            first: faces.page % faces.pages * faces.facesAtOnce
            most: faces.facesAtOnce
        }

        Pressable {
            id: button

            required property string friendId
            required property string name
            required property string sheet
            required property string portrait
            required property bool dismissed

            width: faces.size
            height: faces.size
            radius: width / 2
            visible: !dismissed && friendId !== faces.exceptId
            text: faces.wording.arg(name)
            onClicked: faces.chosen(friendId)

            Face {
                anchors.fill: parent
                color: button.shaded(Theme.mint)
                app: faces.app
                sheet: button.sheet
                portrait: button.portrait
            }
        }
    }

    RoundButton {
        width: faces.size
        height: faces.size
        visible: faces.pages > 1
        glyph: "more"
        text: qsTr("More friends")
        onClicked: ++faces.page
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

// A small picture of a friend, an animal or a thing. Only one of the three is given.
Item {
    id: likeness

    required property FarmVisit visit
    property string friendId: ""
    property string sheet: ""
    property string picture: ""

    readonly property bool isIcon: picture.startsWith("farm/")

    implicitWidth: picture === "" ? 52 : isIcon ? 32 : 48
    implicitHeight: picture === "" ? 44 : implicitWidth

    When {
        holds: likeness.friendId !== ""

        Face {
            x: 4
            width: 44
            height: 44
            app: likeness.visit.app
            sheet: info.sheet
            portrait: info.portrait

            FriendInfo {
                id: info

                app: likeness.visit.app
                friendId: likeness.friendId
            }
        }
    }

    AnimalPicture {
        anchors.fill: parent
        visible: likeness.sheet !== ""
        visit: likeness.visit
        sheet: likeness.sheet
    }

    Thing {
        anchors.fill: parent
        app: likeness.visit.app
        name: likeness.picture
    }
}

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
    property string item: ""

    implicitWidth: item === "" ? 52 : 32
    implicitHeight: item === "" ? 44 : 32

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

    ItemIcon {
        visit: likeness.visit
        item: likeness.item
        size: 32
    }
}

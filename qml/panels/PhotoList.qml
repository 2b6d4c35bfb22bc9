pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Petyard
import Petyard.Ui

// The album's photos.
ListView {
    id: list

    required property App app

    clip: true
    spacing: Theme.gap
    boundsBehavior: Flickable.StopAtBounds
    T.ScrollBar.vertical: ScrollBar {}

    model: PhotosModel {
        id: photos

        app: list.app
    }

    delegate: FocusScope {
        id: entry

        required property int index
        required property url photo
        required property string name

        width: list.width
        height: 244
        onActiveFocusChanged: {
            if (activeFocus)
                list.currentIndex = index
        }

        Image {
            x: Theme.large
            width: entry.width - 2 * Theme.large
            height: 204
            source: entry.photo
            sourceSize.width: width * Screen.devicePixelRatio
            fillMode: Image.PreserveAspectCrop
            verticalAlignment: Image.AlignBottom
            asynchronous: true
            cache: false
            Accessible.role: Accessible.Graphic
            Accessible.name: entry.name
        }

        RowLayout {
            x: Theme.large
            y: 208
            width: entry.width - 2 * Theme.large

            Hint {
                Layout.fillWidth: true
                text: entry.name
                wrapMode: Text.NoWrap
            }

            PushButton {
                implicitHeight: Theme.chipHeight
                tone: "soft"
                text: qsTr("Open")
                onClicked: photos.open(entry.photo)
            }

            PushButton {
                implicitHeight: Theme.chipHeight
                tone: "soft"
                text: qsTr("Copy")
                onClicked: photos.copy(entry.photo)
            }
        }
    }

    Hint {
        x: Theme.large
        width: list.width - 2 * Theme.large
        visible: list.count === 0
        text: qsTr("Press Photo in the yard, and it is kept here.")
    }
}

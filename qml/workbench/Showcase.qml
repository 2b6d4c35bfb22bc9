pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The chosen frame against its surface, with its anchor and its hand.
Item {
    id: showcase

    required property Playback playback
    required property real zoom
    // Where the pet touches the surface. It holds still, as on the desktop, and the frames move about it.
    readonly property point contact: Qt.point(Math.round(width / 2 - (playback.reach.x + playback.reach.width / 2) * zoom),
                                              Math.round(height / 2 - (playback.reach.y + playback.reach.height / 2) * zoom))

    function placed(inFrame: point): point {
        return Qt.point(figure.x + inFrame.x * zoom, figure.y + inFrame.y * zoom)
    }

    Repeater {
        model: [Qt.BottomEdge, Qt.LeftEdge, Qt.RightEdge, Qt.TopEdge]

        Slab {
            required property int modelData

            visible: (showcase.playback.edges & edge) !== 0
            edge: modelData
            contact: showcase.contact
            travelled: Qt.point(showcase.playback.travelled.x * showcase.zoom, showcase.playback.travelled.y * showcase.zoom)
        }
    }

    ImagePart {
        id: figure

        x: showcase.contact.x - Math.round(showcase.playback.contact.x * showcase.zoom)
        y: showcase.contact.y - Math.round(showcase.playback.contact.y * showcase.zoom)
        width: Math.ceil(showcase.playback.frameSize.width * showcase.zoom)
        height: Math.ceil(showcase.playback.frameSize.height * showcase.zoom)
        image: showcase.playback.picture
        cell: showcase.playback.cell
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("The pet")
    }

    Dot {
        id: anchorDot

        centre: showcase.placed(showcase.playback.anchor)
        visible: showcase.playback.clip !== ""
        color: showcase.playback.hasOwnAnchor ? Theme.gold : Theme.card
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Its anchor")
    }

    Dot {
        id: handDot

        centre: showcase.placed(showcase.playback.hand)
        visible: showcase.playback.handCaption !== ""
        radius: 1
        color: Theme.accent
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Its hand")
    }

    Card {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.small
        width: legend.width + 2 * Theme.small
        height: legend.height + 2 * Theme.tiny
        visible: anchorDot.visible
        radius: Theme.small

        GridLayout {
            id: legend

            anchors.centerIn: parent
            columns: 2
            rowSpacing: 0

            Dot {
                color: anchorDot.color
            }

            Words {
                text: showcase.playback.anchorCaption
                size: Theme.captionSize
            }

            Dot {
                visible: handDot.visible
                radius: handDot.radius
                color: handDot.color
            }

            Words {
                visible: handDot.visible
                text: showcase.playback.handCaption
                size: Theme.captionSize
            }
        }
    }
}

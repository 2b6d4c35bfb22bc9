pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

// A friend on the lawn. The item is the point where its feet stand.
Placed {
    id: pal

    required property string friendId
    required property string name
    property bool showsName: true
    property bool showsFocus: true
    property bool selected: false

    signal touched
    signal menuRequested

    function choose() {
        touched()
        view.app.pat(friendId)
    }

    spot: figure.feet
    z: figure.held ? 10000 : Math.round(spot.y / 4)
    visible: figure.arrived

    Icon {
        x: -width / 2 + 2
        y: -height / 2 - 2
        width: Math.round(figure.bodySize.width * 0.55) * 2
        height: Math.round(width / 8) * 2
        visible: !figure.indoors
        name: "shadow"
        color: "#7023404c"
    }

    Sprite {
        id: figure

        x: -footing.x
        y: -footing.y
        app: pal.view.app
        friendId: pal.friendId
        zoom: pal.view.zoom
        visible: !indoors
        activeFocusOnTab: true
        tint: pal.view.app.outdoors.tint
        Accessible.role: Accessible.Graphic
        Accessible.name: pal.name
        Accessible.description: qsTr("Space pats, the arrow keys move, and F2 edits.")
        Accessible.onPressAction: pal.choose()
        Keys.onSpacePressed: pal.choose()
        Keys.onReturnPressed: pal.choose()
        Keys.onEnterPressed: pal.choose()
        Keys.onMenuPressed: pal.menuRequested()
        Keys.onPressed: event => {
            if (event.key === Qt.Key_F2)
                pal.menuRequested()
        }
        onTouched: pal.touched()
        onMenuRequested: pal.menuRequested()

        HoverHandler {
            id: pointer
        }
    }

    // Where no name tag can carry the ring.
    When {
        holds: figure.activeFocus && pal.showsFocus && !pal.showsName

        Item {
            x: -Math.round(width / 2)
            y: -height
            width: Math.round(figure.bodySize.width)
            height: Math.round(figure.bodySize.height)

            FocusRing {}
        }
    }

    When {
        holds: figure.prop !== ""

        HeldProp {
            view: pal.view
            sprite: figure
        }
    }

    When {
        holds: figure.snores > 0

        Snores {
            x: Math.round(0.25 * figure.bodySize.width)
            y: -Math.round(figure.bodySize.height + height - 10)
            count: figure.snores
        }
    }

    Tag {
        // In front of every friend.
        parent: pal.parent
        x: pal.x - Math.round(width / 2)
        y: pal.y + Theme.small
        z: 9000 + (pal.selected ? 1 : 0)
        // In a crowd, tags would hide the friends.
        visible: pal.visible && !figure.indoors && pal.showsName && (pal.view.app.cast.count <= 6 || pal.selected || figure.activeFocus || pointer.hovered)
        text: pal.name
        maximumWidth: 120
        color: pal.selected ? Theme.accent : Theme.card
        ink: pal.selected ? Theme.overAccent : Theme.ink

        FocusRing {
            around: 11
            visible: figure.activeFocus
        }
    }

    Icon {
        // Apart from `rise`, so that the settings are not read again on every frame of a pat.
        readonly property bool still: pal.view.app.settings.reducedMotion
        readonly property real rise: still ? 0.3 : figure.cheer

        x: Math.round(figure.bodySize.width * 0.3)
        y: -Math.round(figure.bodySize.height + 6 + 30 * rise)
        width: 24
        height: 24
        visible: figure.cheer < 1
        opacity: Math.min(1, 3 * (1 - rise))
        name: "heart-full"
        color: figure.devoted ? "#ffc23d" : Theme.heart

        When {
            holds: figure.gain > 0

            Words {
                x: 26
                text: "+" + figure.gain
                size: Theme.nameSize
                color: "#c23a5c"
                style: Text.Outline
                styleColor: "#fffefb"
            }
        }
    }

    When {
        holds: figure.trophy !== ""

        Standing {
            y: -Math.round(figure.bodySize.height + height - 10)
            view: pal.view
            across: 76
            name: figure.trophy
        }
    }

    SpeechBubble {
        readonly property real tall: figure.bodySize.height + (figure.trophy !== "" ? 60 * pal.view.zoom : 0)

        // Above everyone, and inside the view wherever the friend stands.
        parent: pal.parent
        z: 20000
        text: figure.speech
        speaker: text === "" ? Qt.rect(0, 0, 0, 0)
            : Qt.rect(pal.x - figure.bodySize.width / 2, pal.y - tall, figure.bodySize.width, tall)
        area: Qt.rect(Theme.tiny, Theme.tiny, pal.view.width - 2 * Theme.tiny, pal.view.height - 2 * Theme.tiny)
        urgent: figure.waiting
        dark: Theme.dark
        Accessible.role: Accessible.AlertMessage
        Accessible.name: text

        MouseArea {
            anchors.fill: parent
            onClicked: pal.view.app.dismissBubble(pal.friendId)
        }
    }
}

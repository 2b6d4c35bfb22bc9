import QtQuick
import Petyard
import Petyard.Ui

// A friend on the lawn. The item is the point where its feet stand.
Item {
    id: pal

    required property YardView view
    required property string friendId
    required property string name
    property bool showsName: true
    property bool selected: false

    signal touched
    signal menuRequested

    x: Math.round((sprite.feet.x - view.area.x) * view.zoom)
    y: Math.round((sprite.feet.y - view.area.y) * view.zoom)
    // Whoever stands lower is nearer. In steps, since each new order repaints everyone.
    z: sprite.held || sprite.speech !== "" ? 10000 : Math.round(sprite.feet.y / 4)
    visible: sprite.arrived

    Icon {
        x: -width / 2 + 2
        y: -height / 2 - 2
        width: Math.round(sprite.bodySize.width * 0.55) * 2
        height: Math.round(width / 8) * 2
        name: "shadow"
        color: "#7023404c"
    }

    Sprite {
        id: sprite

        x: -footing.x
        y: -footing.y
        app: pal.view.app
        friendId: pal.friendId
        zoom: pal.view.zoom
        Accessible.role: Accessible.Graphic
        Accessible.name: pal.name
        onTouched: pal.touched()
        onMenuRequested: pal.menuRequested()
    }

    Tag {
        x: -Math.round(width / 2)
        y: Theme.small
        visible: pal.showsName
        text: pal.name
        maximumWidth: 120
        color: pal.selected ? Theme.accent : Theme.card
        ink: pal.selected ? Theme.overAccent : Theme.ink
    }

    Icon {
        // Apart from `rise`, so that the settings are not read again on every frame of a pat.
        readonly property bool still: pal.view.app.settings.reducedMotion
        readonly property real rise: still ? 0.3 : sprite.cheer

        x: Math.round(sprite.bodySize.width * 0.3)
        y: -Math.round(sprite.bodySize.height + 6 + 30 * rise)
        width: 24
        height: 24
        visible: sprite.cheer < 1
        opacity: Math.min(1, 3 * (1 - rise))
        name: "heart-full"
        color: Theme.heart
    }

    SpeechBubble {
        // Inside the view, wherever the friend stands.
        x: Math.round(Math.max(Theme.tiny - pal.x, Math.min(-width / 2, pal.view.width - Theme.tiny - pal.x - width)))
        y: Math.round(Math.max(Theme.tiny - pal.y, -sprite.bodySize.height - Theme.tiny - height))
        visible: text !== ""
        text: sprite.speech
        tip: visible ? -x : 0
        dark: Theme.dark
        Accessible.role: Accessible.AlertMessage
        Accessible.name: text
    }
}

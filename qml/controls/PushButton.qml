import QtQuick
import Petyard
import Petyard.Ui

Pressable {
    id: control

    // primary, soft, plain, floating or danger
    property string tone: "plain"
    property string glyph: ""
    readonly property color ink: tone === "primary" ? Theme.overAccent
                               : tone === "danger" ? Theme.danger
                               : tone === "plain" ? Theme.ink : Theme.accentInk

    implicitWidth: Math.ceil(row.implicitWidth) + leftPadding + rightPadding
    implicitHeight: Theme.fieldHeight
    horizontalPadding: tone === "danger" ? Theme.small : Theme.large

    background: Item {
        Card {
            anchors.fill: parent
            visible: control.tone === "plain" || control.tone === "floating"
            floating: control.tone === "floating"
            radius: control.radius
            color: control.shaded(Theme.card)
        }

        Rectangle {
            anchors.fill: parent
            visible: control.tone === "primary"
            radius: control.radius
            color: Theme.accentEdge
        }

        Rectangle {
            anchors.fill: parent
            anchors.bottomMargin: control.tone === "primary" && !control.down ? 2 : 0
            visible: control.tone === "primary" || control.tone === "soft" || (control.tone === "danger" && control.hovered)
            radius: control.radius
            color: control.shaded(control.tone === "primary" ? Theme.accent
                                  : control.tone === "soft" ? Theme.accentSoft : Theme.panel)
        }
    }

    Row {
        id: row

        anchors.centerIn: parent
        spacing: Theme.tiny

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            visible: control.glyph !== ""
            width: 16
            height: 16
            name: control.glyph
            color: control.ink
        }

        Words {
            text: control.text
            color: control.ink
            Accessible.ignored: true
        }
    }
}

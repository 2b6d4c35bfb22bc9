import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The chosen cell at a friend's size, with everything that changes how it is shown.
ColumnLayout {
    id: player

    required property Workbench bench
    required property Playback playback
    property string background: "chequer"
    readonly property real zoom: size.value / 192

    spacing: Theme.small

    Ground {
        id: stage

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumHeight: 150
        kind: player.background
        radius: Theme.cardRadius
        clip: true

        Rectangle {
            y: figure.y + Math.round(player.playback.anchor.y * player.zoom)
            width: stage.width
            height: 1
            visible: player.bench.rows > 0
            color: Theme.outline
        }

        ImagePart {
            id: figure

            x: Math.round((stage.width - width) / 2)
            y: Math.round((stage.height - height) / 2)
            width: Math.ceil(player.playback.frameSize.width * player.zoom)
            height: Math.ceil(player.playback.frameSize.height * player.zoom)
            image: player.playback.picture
            cell: player.playback.cell
            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("The pet")
        }

        Rectangle {
            x: figure.x + Math.round(player.playback.anchor.x * player.zoom) - radius
            y: figure.y + Math.round(player.playback.anchor.y * player.zoom) - radius
            width: 2 * radius
            height: 2 * radius
            radius: 4
            visible: player.playback.hasOwnAnchor
            color: Theme.gold
            border.color: Theme.ink
            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("Its anchor")
        }

        Rectangle {
            anchors.fill: parent
            radius: stage.radius
            color: "transparent"
            border.color: Theme.line
        }

        ImagePart {
            x: Theme.small
            y: Theme.small
            width: 72
            height: 72
            visible: player.bench.hasPortrait && portraits.on
            image: player.bench.portrait
            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("Its portrait")
        }
    }

    RowLayout {
        spacing: Theme.gap

        ColumnLayout {
            spacing: Theme.tiny

            Words {
                Layout.fillWidth: true
                text: player.playback.caption
                size: 13
            }

            RowLayout {
                RoundButton {
                    ground: Theme.sunken
                    glyph: "step-back"
                    text: qsTr("Previous frame")
                    explains: false
                    onClicked: player.playback.step(-1)
                }

                RoundButton {
                    lit: true
                    glyph: player.playback.playing ? "pause" : "play"
                    text: player.playback.playing ? qsTr("Pause") : qsTr("Play")
                    explains: false
                    onClicked: player.playback.playing = !player.playback.playing
                }

                RoundButton {
                    ground: Theme.sunken
                    glyph: "step"
                    text: qsTr("Next frame")
                    explains: false
                    onClicked: player.playback.step(1)
                }
            }

            RowLayout {
                Slider {
                    id: size

                    Layout.fillWidth: true
                    implicitWidth: 100
                    from: 64
                    to: 384
                    stepSize: 16
                    value: 192
                    Accessible.name: qsTr("Size")
                }

                Hint {
                    Layout.preferredWidth: 42
                    text: qsTr("%1 px").arg(size.value)
                }
            }
        }

        GazeDial {
            playback: player.playback
            enabled: player.bench.rows > 9
        }
    }

    Choices {
        values: ["chequer", "light", "dark", "lawn"]
        labels: [qsTr("Clear"), qsTr("Light"), qsTr("Dark"), qsTr("Lawn")]
        value: player.background
        onChosen: kind => player.background = kind
    }

    Choices {
        values: ["", "spring", "summer", "autumn", "winter"]
        labels: [qsTr("Base"), qsTr("Spring"), qsTr("Summer"), qsTr("Autumn"), qsTr("Winter")]
        value: player.bench.season
        onChosen: season => {
            player.bench.outfit = ""
            player.bench.season = season
        }
    }

    Choices {
        visible: player.bench.offersStyles || player.bench.visualStyle === "realistic"
        values: ["illustrated", "realistic"]
        labels: [qsTr("Illustrated"), qsTr("Realistic")]
        value: player.bench.visualStyle
        onChosen: style => {
            player.bench.outfit = ""
            player.bench.visualStyle = style
        }
    }

    Toggle {
        id: portraits

        Layout.fillWidth: true
        visible: player.bench.hasPortrait
        text: qsTr("Show the portrait")
        on: true
        onSwitched: wanted => portraits.on = wanted
    }
}

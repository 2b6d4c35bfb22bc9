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

        Showcase {
            anchors.fill: parent
            visible: player.bench.rows > 0
            playback: player.playback
            zoom: player.zoom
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
        values: ["", "floor", "wall", "ceiling"]
        labels: [qsTr("Auto"), qsTr("Floor"), qsTr("Wall"), qsTr("Ceiling")]
        value: player.playback.surface
        onChosen: surface => player.playback.surface = surface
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

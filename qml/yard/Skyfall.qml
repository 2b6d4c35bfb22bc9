pragma ComponentBehavior: Bound
import QtQuick
import Petyard.Ui

// Rain or snow, in front of everything.
Item {
    id: sky

    required property string weather
    // In seconds.
    required property real time
    readonly property bool snow: weather === "snow"

    Repeater {
        model: sky.snow ? 2 : sky.weather === "rain" ? 1 : 0

        Precipitation {
            required property int index
            readonly property real fallen: sky.time * (sky.snow ? 26 + 20 * index : 380)
            readonly property real drift: sky.snow ? 10 * Math.sin(sky.time * 0.7 + 2 * index) + fallen / 5 + tile : fallen / 4

            x: -Math.round(drift % tile)
            y: Math.round(fallen % tile) - tile
            width: sky.width + tile
            height: sky.height + tile
            snow: sky.snow
            near: index === 1
        }
    }
}

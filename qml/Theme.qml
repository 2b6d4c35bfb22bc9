pragma Singleton
import QtQuick

// Every pair of text and ground here passes WCAG AA.
QtObject {
    property bool dark: false

    readonly property color panel: dark ? "#23253a" : "#fdf7ec"
    readonly property color card: dark ? "#2f324b" : "#fffefb"
    readonly property color sunken: dark ? "#383b57" : "#f4e9d7"
    readonly property color line: dark ? "#41456a" : "#eadcc6"
    readonly property color outline: dark ? "#8388ac" : "#9c8874"
    readonly property color ink: dark ? "#f8efe0" : "#4a3229"
    readonly property color muted: dark ? "#c0bcd0" : "#755e50"
    readonly property color accent: dark ? "#72d2c0" : "#1f7d76"
    readonly property color accentEdge: dark ? "#42998f" : "#165c59"
    // The token onAccent: QML takes a name that starts with "on" for a signal handler.
    readonly property color overAccent: dark ? "#12302f" : "#ffffff"
    readonly property color accentSoft: dark ? "#2f545c" : "#dcf1ea"
    readonly property color accentInk: dark ? "#9ce8d8" : "#176660"
    readonly property color danger: dark ? "#ffa498" : "#b03c34"
    readonly property color heart: dark ? "#ff8f96" : "#d6535c"
    readonly property color gold: dark ? "#ffd377" : "#c47d10"
    readonly property color mint: dark ? "#42665f" : "#d9efdc"
    readonly property color rose: dark ? "#745563" : "#fde0dc"
    readonly property color butter: dark ? "#6f624f" : "#fcecbf"
    readonly property color blue: dark ? "#465d80" : "#d9ebf7"
    readonly property color lilac: dark ? "#5b5182" : "#e9e0f6"
    readonly property color shadow: dark ? "#50101020" : "#2e4a3229"

    // Debian's Quicksand has its medium weight as a family of its own.
    readonly property string bodyFamily: "Quicksand Medium"
    readonly property string boldFamily: "Quicksand"
    readonly property int captionSize: 12
    readonly property int bodySize: 14
    readonly property int nameSize: 16
    readonly property int titleSize: 20
    readonly property int displaySize: 28

    readonly property int controlRadius: 12
    readonly property int cardRadius: 16
    readonly property int surfaceRadius: 20

    readonly property int tiny: 4
    readonly property int small: 8
    readonly property int gap: 12
    readonly property int large: 16
    readonly property int huge: 24

    readonly property int panelWidth: 360
    readonly property int fieldHeight: 40
    readonly property int chipHeight: 32
    readonly property int tabsHeight: 60

    function pastel(index: int): color {
        return [butter, mint, blue, rose, lilac][Math.abs(index) % 5]
    }
}

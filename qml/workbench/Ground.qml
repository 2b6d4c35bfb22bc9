import QtQuick
import Petyard
import Petyard.Ui

// What a pet is shown on: chequer, light, dark or lawn.
Backdrop {
    required property string kind
    readonly property color plain: kind === "dark" ? "#1d1f2b" : kind === "lawn" ? "#a5d277" : "#ffffff"

    even: kind === "chequer" ? Theme.card : plain
    odd: kind === "chequer" ? Theme.sunken : plain
}

import QtQuick
import Petyard
import Petyard.Ui

// What a pet is shown on: chequer, light, dark or lawn.
Backdrop {
    required property string kind

    even: kind === "dark" ? "#1d1f2b" : kind === "lawn" ? "#a5d277" : kind === "light" ? "#ffffff" : Theme.card
    odd: kind === "chequer" ? Theme.sunken : even
}

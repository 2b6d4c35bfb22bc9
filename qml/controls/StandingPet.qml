import QtQuick
import Petyard.Ui

// A pet's moving preview, on its shadow.
Item {
    id: pet

    required property App app
    required property string sheet
    property bool playing: true
    property alias phase: preview.phase
    property color shadowColor: "#404a3229"

    Icon {
        anchors.horizontalCenter: parent.horizontalCenter
        y: pet.height - height / 2 - 2
        width: Math.round(Math.max(44, preview.figureWidth))
        height: 16
        visible: preview.figureWidth > 0
        name: "shadow"
        color: pet.shadowColor
    }

    PetPreview {
        id: preview

        anchors.fill: parent
        app: pet.app
        sheet: pet.sheet
        playing: pet.playing && pet.Window.visibility !== Window.Minimized
    }
}

import QtQuick
import Petyard
import Petyard.Ui

// A button that gives a farm command. One that commits to something shows its quote first.
PushButton {
    required property FarmVisit visit
    required property var words
    property var options: ({})
    property bool quoted: false
    // Tells it from the same button on other rows.
    property string about: ""

    implicitHeight: Theme.chipHeight
    horizontalPadding: Theme.gap
    tone: "soft"
    Accessible.name: about === "" ? text : text + ": " + about
    onClicked: quoted ? visit.propose(words, options) : visit.act(words, options)
}

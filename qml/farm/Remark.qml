import QtQuick
import Petyard
import Petyard.Ui

// What just happened, or why it did not. It leaves by itself, and takes no clicks.
Card {
    id: remark

    required property FarmVisit visit
    required property real maximumWidth
    property bool warns: false

    width: words.width + 2 * Theme.gap
    height: words.height + 2 * Theme.small
    visible: leaving.running
    floating: true
    color: warns ? Theme.butter : Theme.card
    Accessible.role: Accessible.AlertMessage
    Accessible.name: words.text

    Connections {
        function onSaid(text: string, isWarning: bool) {
            words.text = text
            remark.warns = isWarning
            leaving.restart()
        }

        target: remark.visit
    }

    Timer {
        id: leaving

        interval: (remark.warns ? 6000 : 2500) + 40 * words.text.length
    }

    Words {
        id: words

        anchors.centerIn: parent
        width: Math.min(implicitWidth, remark.maximumWidth - 2 * Theme.gap)
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
}

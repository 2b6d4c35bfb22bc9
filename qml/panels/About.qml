import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

ColumnLayout {
    id: about

    required property App app

    spacing: Theme.tiny

    Words {
        Layout.topMargin: Theme.gap
        text: qsTr("About")
        size: Theme.nameSize
    }

    Words {
        text: "Petyard " + about.app.version
    }

    Hint {
        Layout.fillWidth: true
        text: qsTr("Free software under the MIT licence, built with Qt. Its art is drawn by code, and its scripted lines are model-written. It uses the network only for a chat model that you set up, and for links and galleries that you open.")
    }
}

import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Gives a friend another pet's look. The friend stays who it is.
ColumnLayout {
    id: page

    required property App app
    required property string friendId

    signal finished

    spacing: 0

    Heading {
        text: qsTr("Choose a look")
        onBack: page.finished()
    }

    ShelfBrowser {
        app: page.app
        inviting: false
        onPicked: petId => {
            if (page.app.setLook(page.friendId, petId))
                page.finished()
        }
    }
}

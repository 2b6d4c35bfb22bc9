import QtQuick
import Petyard
import Petyard.Ui

// A friend or an animal in a list, with its first warning.
Entry {
    id: row

    required property farmPet entry

    signal opened

    title: entry.name
    summary: entry.worry || entry.summary
    urgent: entry.worry !== ""
    friendId: entry.isFriend ? entry.id : ""
    sheet: entry.animal.sheet

    RoundButton {
        glyph: "more"
        text: qsTr("About %1").arg(row.entry.name)
        explains: false
        onClicked: row.opened()
    }
}

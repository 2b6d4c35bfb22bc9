import QtQuick
import Petyard

// A friend or an animal in a list, with its first warning.
Entry {
    id: row

    required property var entry
    readonly property var worries: entry.warnings.filter(warning => !["busy", "age", "pregnancy", "gear"].includes(warning.kind))

    signal opened

    title: entry.name
    summary: worries.length > 0 ? worries[0].summary : entry.summary
    urgent: worries.length > 0
    friendId: entry.kind === "friend" ? entry.id : ""
    sheet: entry.sheet ?? ""

    RoundButton {
        glyph: "more"
        text: qsTr("About %1").arg(row.entry.name)
        explains: false
        onClicked: row.opened()
    }
}

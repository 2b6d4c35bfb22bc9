import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

Card {
    id: summary

    required property FriendInfo pal

    implicitHeight: row.implicitHeight + 2 * Theme.large

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.margins: Theme.large
        spacing: Theme.large

        Face {
            implicitWidth: 96
            app: summary.pal.app
            sheet: summary.pal.sheet
            portrait: summary.pal.portrait
        }

        ColumnLayout {
            spacing: Theme.tiny

            RowLayout {
                Words {
                    Layout.fillWidth: true
                    text: summary.pal.name
                    size: Theme.titleSize
                }

                // The keyboard's only way to a friend on the desktop.
                RoundButton {
                    implicitWidth: 28
                    implicitHeight: 28
                    visible: summary.pal.outside && summary.pal.parkedReason === ""
                    ground: Theme.rose
                    glyph: "heart"
                    text: qsTr("Pat %1").arg(summary.pal.name)
                    explains: false
                    onClicked: summary.pal.app.pat(summary.pal.friendId)
                }
            }

            Hint {
                Layout.fillWidth: true
                text: qsTr("Here since %1").arg(summary.pal.since)
            }

            Closeness {
                pal: summary.pal
            }

            Hint {
                Layout.fillWidth: true
                visible: summary.pal.parkedReason !== ""
                text: qsTr("Parked. %1 Another look brings them back.").arg(summary.pal.parkedReason)
                color: Theme.danger
            }
        }
    }
}

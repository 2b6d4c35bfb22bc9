import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// A pet's folder, live, without importing it.
AppWindow {
    id: window

    property alias path: bench.path

    title: qsTr("Petyard Workbench")
    width: 1280
    height: 780
    minimumWidth: 1000
    minimumHeight: 600
    color: Theme.panel
    onEscaped: notice.visible ? notice.close() : close()

    Workbench {
        id: bench

        app: window.app
    }

    Playback {
        id: playback

        bench: bench
        shown: window.visibility !== Window.Hidden && window.visibility !== Window.Minimized
        Component.onCompleted: playing = !window.app.settings.reducedMotion
    }

    Shortcut {
        sequences: ["Ctrl+W"]
        onActivated: window.close()
    }

    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.rightMargin: 0
        spacing: 0

        Card {
            id: table

            readonly property bool cutting: bench.cutter.active && bench.canBeCut

            Layout.fillWidth: true
            Layout.fillHeight: true
            radius: Theme.surfaceRadius

            SheetGrid {
                anchors.fill: parent
                anchors.margins: Theme.gap
                anchors.topMargin: 36
                anchors.bottomMargin: Theme.gap + (extras.visible ? extras.height : 0)
                visible: bench.rows > 0 && !table.cutting
                bench: bench
                playback: playback
                background: player.background
            }

            CuttingTable {
                anchors.fill: parent
                anchors.margins: Theme.large
                visible: table.cutting
                bench: bench
                background: player.background
            }

            ScrollPage {
                id: extras

                anchors.bottom: parent.bottom
                anchors.bottomMargin: Theme.small
                width: table.width
                height: Math.min(contentHeight, table.height / 4)
                visible: bench.clips.length + bench.outfits.length > 0 && !table.cutting

                NameChips {
                    title: qsTr("Clips")
                    names: bench.clips
                    current: playback.clip
                    onChosen: name => playback.playClip(name)
                }

                NameChips {
                    title: qsTr("Outfits")
                    names: bench.outfits
                    current: bench.outfit
                    onChosen: name => bench.outfit = name === bench.outfit ? "" : name
                }
            }

            Tag {
                x: Theme.gap
                y: 10
                visible: bench.rows > 0 && !table.cutting
                maximumWidth: table.width - 4 * Theme.gap
                text: bench.stale ? qsTr("%1, as it last read well").arg(bench.sheetFile) : bench.sheetFile
                color: bench.stale ? Theme.butter : Theme.sunken
                ink: Theme.ink
            }

            Hint {
                anchors.centerIn: parent
                width: Math.min(320, table.width - 2 * Theme.huge)
                visible: bench.ready && bench.rows === 0 && !table.cutting
                text: qsTr("There is no sheet to show yet. Mend what is listed, and it appears as soon as you save.")
                size: Theme.bodySize
                horizontalAlignment: Text.AlignHCenter
            }

            Notice {
                id: notice

                anchors.horizontalCenter: parent.horizontalCenter
                y: Theme.gap
                width: Math.min(460, table.width - 2 * Theme.gap)
                app: window.app
            }
        }

        Player {
            id: player

            Layout.fillWidth: false
            Layout.preferredWidth: Math.max(300, Math.min(384, window.width - 980))
            Layout.leftMargin: Theme.large
            enabled: bench.rows > 0
            bench: bench
            playback: playback
        }

        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 310
            spacing: Theme.small

            Nameplate {
                Layout.leftMargin: Theme.large
                Layout.rightMargin: Theme.large
                z: 1
                app: window.app
                bench: bench
            }

            FindingList {
                Layout.fillWidth: true
                Layout.fillHeight: true
                bench: bench
            }

            ScrollPage {
                Layout.fillWidth: true
                Layout.preferredHeight: Math.min(contentHeight, window.height / 4)
                visible: table.cutting && bench.clips.length > 0

                NameChips {
                    title: qsTr("Play")
                    names: table.cutting ? bench.clips : []
                    current: playback.clip
                    onChosen: name => playback.playClip(name)
                }
            }

            PushButton {
                Layout.fillWidth: true
                Layout.leftMargin: Theme.large
                Layout.rightMargin: Theme.large
                visible: bench.canBeCut && !table.cutting
                glyph: "grid"
                text: qsTr("Cut it as a sheet")
                onClicked: bench.beginCutting()
            }

            ColumnLayout {
                Layout.leftMargin: Theme.large
                Layout.rightMargin: Theme.large
                enabled: bench.importable
                spacing: Theme.small

                ExportRow {
                    app: window.app
                    name: bench.name
                    onChosen: (path, edition) => bench.exportAs(path, edition)
                }

                PushButton {
                    Layout.fillWidth: true
                    visible: bench.hasShelvedCopy
                    tone: "primary"
                    glyph: "check"
                    text: qsTr("Update the copy on the shelf")
                    onClicked: bench.updateShelvedCopy()
                }

                PushButton {
                    Layout.fillWidth: true
                    tone: bench.hasShelvedCopy ? "plain" : "primary"
                    glyph: "plus"
                    text: qsTr("Put a copy on the shelf")
                    onClicked: bench.addToShelf()
                }
            }
        }
    }

    DropArea {
        anchors.fill: parent
        keys: ["text/uri-list"]
        onDropped: drop => {
            drop.accept(Qt.CopyAction)
            bench.openUrl(drop.urls[0])
        }
    }
}

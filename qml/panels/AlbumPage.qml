pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

ColumnLayout {
    id: page

    required property App app
    property string chapter: "fish"

    component Chapters: Choices {
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        value: page.chapter
        onChosen: chapter => {
            page.chapter = chapter
            pages.contentY = 0
        }
    }

    spacing: Theme.small

    Chapters {
        Layout.topMargin: Theme.tiny
        values: ["fish", "bugs", "flowers", "trees"]
        labels: [qsTr("Fish"), qsTr("Bugs"), qsTr("Flowers"), qsTr("Trees")]
    }

    Chapters {
        values: ["treasures", "visitors", "photos"]
        labels: [qsTr("Treasures"), qsTr("Visitors"), qsTr("Photos")]
    }

    When {
        holds: page.chapter === "photos"

        PhotoList {
            Layout.fillWidth: true
            Layout.fillHeight: true
            app: page.app
        }
    }

    Hint {
        Layout.leftMargin: Theme.large
        visible: pages.visible
        text: qsTr("%1 of %2 found").arg(album.foundCount).arg(album.count)
    }

    ScrollPage {
        id: pages

        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: page.chapter !== "photos"

        Repeater {
            model: AlbumModel {
                id: album

                chapter: page.chapter
                app: page.app
            }

            Card {
                id: entry

                required property int index
                required property string picture
                required property bool found
                required property string name
                required property string words
                required property string when
                required property string record
                required property bool about

                Layout.fillWidth: true
                implicitHeight: Math.max(100, lines.implicitHeight + 2 * 10)
                // So that the keyboard can scroll to it.
                activeFocusOnTab: true
                Accessible.role: Accessible.ListItem
                Accessible.name: name
                Accessible.description: words + " " + when

                Rectangle {
                    x: Theme.small
                    y: Theme.small
                    width: 84
                    height: 84
                    radius: Theme.controlRadius
                    color: entry.found ? Theme.pastel(entry.index) : Theme.sunken

                    Thing {
                        anchors.fill: parent
                        anchors.margins: Theme.tiny
                        app: page.app
                        name: entry.picture
                        tint: entry.found ? "white" : "black"
                        opacity: entry.found ? 1 : Theme.dark ? 0.35 : 0.18
                    }
                }

                ColumnLayout {
                    id: lines

                    x: 102
                    y: 10
                    width: entry.width - x - 10
                    spacing: 2

                    RowLayout {
                        Words {
                            Layout.fillWidth: true
                            text: entry.name
                            color: entry.found ? Theme.ink : Theme.muted
                            Accessible.ignored: true
                        }

                        Tag {
                            implicitHeight: 20
                            visible: entry.about
                            text: qsTr("Now")
                            color: Theme.accentSoft
                            ink: Theme.accentInk
                        }
                    }

                    Words {
                        Layout.fillWidth: true
                        text: entry.words
                        strong: false
                        size: 13
                        wrapMode: Text.Wrap
                    }

                    Hint {
                        Layout.fillWidth: true
                        text: entry.when + (entry.found ? "\n" + entry.record : "")
                    }
                }

                FocusRing {
                    around: entry.radius
                    visible: entry.activeFocus
                }
            }
        }
    }
}

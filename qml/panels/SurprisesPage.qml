pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Petyard
import Petyard.Ui

// What the days have brought, and the letters that have been read.
ColumnLayout {
    id: page

    required property App app
    // Who digs and greets. It may be empty.
    required property string friendId

    spacing: Theme.small

    Hint {
        Layout.fillWidth: true
        Layout.topMargin: Theme.tiny
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        text: surprises.waitingCount > 0 ? qsTr("These wait for as long as you like.")
                                         : qsTr("Nothing is waiting. Each day brings something small.")
    }

    ListView {
        Layout.fillWidth: true
        Layout.fillHeight: true
        clip: true
        spacing: Theme.small
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ScrollBar {}

        model: SurprisesModel {
            id: surprises

            app: page.app
        }

        delegate: Item {
            id: entry

            required property int index
            required property int number
            required property string kind
            required property string title
            required property string details
            required property string picture
            required property string day
            required property bool done
            readonly property bool sealed: kind === "letter" && !done

            width: ListView.view.width
            height: lines.implicitHeight + 2 * Theme.gap
            // So that the keyboard can scroll to it.
            activeFocusOnTab: true
            Accessible.role: Accessible.ListItem
            Accessible.name: title
            Accessible.description: sealed ? "" : details
            onActiveFocusChanged: {
                if (activeFocus)
                    ListView.view.currentIndex = index
            }

            Card {
                x: Theme.large
                width: entry.width - 2 * Theme.large
                height: entry.height

                FocusRing {
                    around: Theme.cardRadius
                    visible: entry.activeFocus
                }
            }

            ColumnLayout {
                id: lines

                x: Theme.large + Theme.gap
                y: Theme.gap
                width: entry.width - 2 * x
                spacing: Theme.tiny

                RowLayout {
                    spacing: Theme.small

                    Thing {
                        Layout.preferredWidth: 44
                        Layout.preferredHeight: 44
                        app: page.app
                        name: entry.picture
                    }

                    ColumnLayout {
                        spacing: 0

                        Words {
                            Layout.fillWidth: true
                            text: entry.title
                            wrapMode: Text.Wrap
                            Accessible.ignored: true
                        }

                        Hint {
                            text: entry.day
                        }
                    }

                    PushButton {
                        implicitHeight: Theme.chipHeight
                        horizontalPadding: Theme.gap
                        visible: !entry.done && entry.kind !== "wish"
                        tone: "primary"
                        text: entry.sealed ? qsTr("Open") : entry.kind === "find" ? qsTr("Dig here") : qsTr("Greet")
                        onClicked: page.app.pastimes.open(entry.number, page.friendId)
                    }
                }

                Words {
                    Layout.fillWidth: true
                    visible: !entry.sealed
                    text: entry.details
                    strong: false
                    wrapMode: Text.Wrap
                }
            }
        }
    }
}

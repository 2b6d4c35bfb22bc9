pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// What a commitment does, costs and risks, before it is made.
Item {
    id: quote

    required property FarmVisit visit

    // So that Return confirms.
    Component.onCompleted: visit.offer.takesName ? name.forceActiveFocus() : confirm.forceActiveFocus()

    Rectangle {
        anchors.fill: parent
        color: "#60302820"

        MouseArea {
            anchors.fill: parent
            onClicked: quote.visit.decline()
        }
    }

    Card {
        anchors.centerIn: parent
        width: 440
        height: column.height + 2 * Theme.huge
        radius: Theme.surfaceRadius
        floating: true
        Accessible.role: Accessible.Dialog
        Accessible.name: quote.visit.offer.message

        MouseArea {
            anchors.fill: parent
        }

        ColumnLayout {
            id: column

            anchors.centerIn: parent
            width: parent.width - 2 * Theme.huge
            spacing: Theme.gap

            Words {
                Layout.fillWidth: true
                text: quote.visit.offer.message
                size: Theme.nameSize
                wrapMode: Text.Wrap
                maximumLineCount: 5
            }

            Hint {
                Layout.fillWidth: true
                visible: text !== ""
                size: Theme.bodySize
                text: quote.visit.offer.terms
            }

            Flow {
                Layout.fillWidth: true
                visible: quote.visit.offer.costs.length > 0
                spacing: Theme.gap

                Each {
                    entries: quote.visit.offer.costs

                    Row {
                        id: cost

                        required property farmCost entry

                        spacing: Theme.tiny

                        ItemIcon {
                            visit: quote.visit
                            item: cost.entry.icon
                            size: 24
                        }

                        Words {
                            height: 24
                            text: cost.entry.name
                        }
                    }
                }
            }

            Hint {
                Layout.fillWidth: true
                visible: text !== ""
                text: quote.visit.offer.warnings
                size: 13
                color: Theme.danger
            }

            Field {
                id: name

                Layout.fillWidth: true
                visible: quote.visit.offer.takesName
                placeholderText: qsTr("A name of your own, if you like")
                validator: LengthLimit { characters: 80 }
                Accessible.name: qsTr("Name")
                onAccepted: quote.visit.accept(text)
            }

            RowLayout {
                spacing: Theme.small

                PushButton {
                    id: confirm

                    Layout.fillWidth: true
                    tone: "primary"
                    text: qsTr("Go ahead")
                    onClicked: quote.visit.accept(name.text)
                }

                PushButton {
                    Layout.fillWidth: true
                    text: qsTr("Not now")
                    onClicked: quote.visit.decline()
                }
            }
        }
    }
}

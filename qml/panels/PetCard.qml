import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

Card {
    id: card

    required property App app
    required property string petId
    required property string name
    required property string description
    required property string credit
    required property string sheet
    required property bool here
    required property int rank
    property bool inviting: true
    property bool inSight: true

    signal picked
    signal moreRequested
    signal focused
    signal tabbedIn(forward: bool)
    signal tabbedOut(forward: bool)

    // The shelf moves the focus between its own buttons, so Tab as the reason means that it came from outside.
    function noteFocus(reason: int) {
        focused()
        if (reason === Qt.TabFocusReason || reason === Qt.BacktabFocusReason)
            tabbedIn(reason === Qt.TabFocusReason)
    }

    function takeFocus(onLastButton: bool) {
        const button = onLastButton || !more.visible ? pick : more
        button.forceActiveFocus()
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 6
        spacing: 2

        Rectangle {
            id: backdrop

            Layout.fillWidth: true
            Layout.fillHeight: true
            radius: Theme.controlRadius
            color: Theme.pastel(card.rank)

            StandingPet {
                anchors.fill: parent
                anchors.margins: 7
                visible: !about.visible
                app: card.app
                sheet: card.sheet
                playing: card.inSight
            }

            Words {
                id: about

                anchors.fill: parent
                anchors.margins: Theme.small
                visible: reading.hovered && text !== ""
                text: card.description
                size: Theme.captionSize
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignHCenter
            }

            RoundButton {
                id: more

                anchors.top: parent.top
                anchors.right: parent.right
                anchors.margins: 3
                implicitWidth: 26
                implicitHeight: 26
                visible: card.inviting && !about.visible
                ground: Qt.rgba(Theme.card.r, Theme.card.g, Theme.card.b, 0.7)
                glyph: "more"
                text: qsTr("More about %1").arg(card.name)
                explains: false
                Keys.onTabPressed: pick.forceActiveFocus()
                Keys.onBacktabPressed: card.tabbedOut(false)
                onClicked: card.moreRequested()
                onActiveFocusChanged: {
                    if (activeFocus)
                        card.noteFocus(focusReason)
                }
            }
        }

        ColumnLayout {
            Layout.leftMargin: 6
            Layout.rightMargin: 2
            Layout.topMargin: 2
            spacing: 0

            HoverHandler {
                id: reading
            }

            RowLayout {
                spacing: Theme.tiny

                Words {
                    Layout.fillWidth: true
                    Layout.preferredHeight: 24
                    text: card.name
                    size: Theme.nameSize
                }

                Tag {
                    implicitHeight: 20
                    visible: card.here
                    text: qsTr("Here")
                }
            }

            Hint {
                Layout.fillWidth: true
                Layout.preferredHeight: 16
                text: card.credit
                wrapMode: Text.NoWrap
            }
        }

        PushButton {
            id: pick

            Layout.fillWidth: true
            Layout.margins: 2
            implicitHeight: Theme.chipHeight
            tone: card.here ? "soft" : "primary"
            glyph: card.inviting ? "plus" : "check"
            text: card.inviting ? qsTr("Invite") : qsTr("Choose")
            Accessible.name: (card.inviting ? qsTr("Invite %1") : qsTr("Choose %1")).arg(card.name)
            Accessible.description: card.description
            Keys.onTabPressed: card.tabbedOut(true)
            Keys.onBacktabPressed: more.visible ? more.forceActiveFocus() : card.tabbedOut(false)
            onClicked: card.picked()
            onActiveFocusChanged: {
                if (activeFocus)
                    card.noteFocus(focusReason)
            }
        }
    }
}

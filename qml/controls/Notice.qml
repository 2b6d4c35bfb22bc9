import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// News and problems. Plain good news and finds leave by themselves; anything else stays until it is closed.
Card {
    id: notice

    required property App app
    property string title: ""
    property string details: ""
    property bool isProblem: false
    // It keeps out of the way meanwhile.
    property bool waits: false
    property string picture: ""
    // What an import offers next.
    property string petToInvite: ""
    property string sheetToCut: ""

    function show(newTitle: string, newDetails: string, problem: bool) {
        title = newTitle
        details = newDetails
        isProblem = problem
        picture = petToInvite = sheetToCut = ""
        if (problem || newDetails !== "")
            leaving.stop()
        else
            leaving.restart()
    }

    function close() {
        title = ""
    }

    implicitHeight: row.implicitHeight + 2 * Theme.small
    floating: true
    visible: title !== "" && !waits
    Accessible.role: Accessible.AlertMessage
    Accessible.name: title
    Accessible.description: details

    Connections {
        function onNews(title: string, details: string) {
            notice.show(title, details, false)
        }

        function onFound(title: string, details: string, picture: string) {
            // A gift comes unasked, and must not cover a problem that has not been read.
            if (notice.title !== "" && notice.isProblem)
                return
            notice.show(title, details, false)
            notice.picture = picture
            leaving.restart()
        }

        function onNextStepOffered(petId: string, sheetPath: string) {
            notice.petToInvite = petId
            notice.sheetToCut = sheetPath
            if (leaving.running)
                leaving.restart()
        }

        function onProblem(title: string, details: string) {
            notice.show(title, details, true)
        }

        target: notice.app
    }

    Timer {
        id: leaving

        interval: notice.petToInvite !== "" ? 15000 : notice.picture === "" ? 5000 : 8000
        onTriggered: notice.close()
    }

    // Keeps clicks from the yard behind.
    MouseArea {
        anchors.fill: parent
    }

    RowLayout {
        id: row

        x: Theme.large
        y: Theme.small
        width: notice.width - Theme.large - Theme.small
        spacing: 10

        Thing {
            Layout.preferredWidth: 72
            Layout.preferredHeight: 72
            visible: notice.picture !== ""
            app: notice.app
            name: notice.picture
        }

        Icon {
            Layout.alignment: Qt.AlignTop
            Layout.topMargin: 6
            visible: notice.picture === ""
            name: notice.isProblem ? "alert" : "check"
            color: notice.isProblem ? Theme.danger : Theme.accent
        }

        ColumnLayout {
            spacing: 0

            Words {
                Layout.fillWidth: true
                Layout.minimumHeight: 32
                text: notice.title
                size: 15
                wrapMode: Text.Wrap
                maximumLineCount: 2
            }

            Words {
                Layout.fillWidth: true
                Layout.bottomMargin: 6
                visible: text !== ""
                text: notice.details
                strong: false
                size: 13
                wrapMode: Text.Wrap
                maximumLineCount: 14
            }

            PushButton {
                Layout.bottomMargin: 6
                implicitHeight: Theme.chipHeight
                visible: notice.petToInvite !== "" || notice.sheetToCut !== ""
                tone: "primary"
                text: notice.petToInvite !== "" ? qsTr("Invite") : qsTr("Cut it in the workbench")
                Accessible.name: notice.petToInvite !== "" ? qsTr("Invite the new pet") : text
                onClicked: {
                    notice.close()
                    if (notice.petToInvite !== "")
                        notice.app.invite(notice.petToInvite)
                    else
                        notice.app.preview(notice.sheetToCut)
                }
            }
        }

        RoundButton {
            Layout.alignment: Qt.AlignTop
            Layout.topMargin: 2
            implicitWidth: 28
            implicitHeight: 28
            glyph: "close"
            text: qsTr("Close the message")
            explains: false
            onClicked: notice.close()
        }
    }
}

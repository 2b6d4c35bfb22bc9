pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Pets from the web: by a link, or from the galleries once the user has agreed.
ColumnLayout {
    id: page

    required property App app
    readonly property bool agreed: app.settings.galleries
    readonly property bool hasLink: discovery.isLink(field.text)

    signal finished

    function submit() {
        if (!hasLink)
            return discovery.search(field.text)
        app.importPaths([field.text.trim()])
        field.clear()
    }

    spacing: Theme.small
    Component.onCompleted: discovery.search("")

    Discovery {
        id: discovery

        app: page.app
    }

    Importing {
        id: importing

        app: page.app
    }

    Heading {
        text: qsTr("Discover")
        onBack: page.finished()
    }

    RowLayout {
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        spacing: Theme.small

        Field {
            id: field

            Layout.fillWidth: true
            glyph: "search"
            placeholderText: page.agreed ? qsTr("Search, or paste a link") : qsTr("Paste a link")
            Accessible.name: placeholderText
            onAccepted: page.submit()
        }

        PushButton {
            enabled: page.agreed || page.hasLink
            tone: "primary"
            text: page.hasLink || !page.agreed ? qsTr("Import") : qsTr("Search")
            onClicked: page.submit()
        }
    }

    ScrollPage {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Words {
            Layout.fillWidth: true
            Layout.topMargin: Theme.small
            visible: !page.agreed
            text: qsTr("People share thousands of pets on codex-pets.net and OpenPets. To show them, Petyard connects to those sites while this page is open. They see your address and what you search for, and nothing about your friends.")
            strong: false
            wrapMode: Text.Wrap
        }

        PushButton {
            Layout.fillWidth: true
            visible: !page.agreed
            tone: "primary"
            text: qsTr("Show me the galleries")
            onClicked: {
                field.forceActiveFocus()
                page.app.settings.galleries = true
                discovery.search("")
            }
        }

        Hint {
            Layout.fillWidth: true
            visible: text !== ""
            text: discovery.faults
            color: Theme.danger
        }

        Repeater {
            model: discovery

            GalleryCard {
                Layout.fillWidth: true
                onTaken: link => discovery.take(link)
            }
        }

        Hint {
            Layout.fillWidth: true
            visible: page.agreed && (discovery.searching || (discovery.count === 0 && discovery.faults === ""))
            text: discovery.searching ? qsTr("Looking…") : qsTr("No pet matches.")
            size: Theme.bodySize
            horizontalAlignment: Text.AlignHCenter
        }

        PushButton {
            Layout.fillWidth: true
            visible: discovery.hasMore && !discovery.searching
            text: qsTr("Show more")
            onClicked: discovery.showMore()
        }

        PushButton {
            Layout.alignment: Qt.AlignHCenter
            visible: page.agreed
            tone: "danger"
            text: qsTr("Stop using the galleries")
            onClicked: {
                field.forceActiveFocus()
                page.app.settings.galleries = false
                discovery.clear()
            }
        }
    }

    ImportProgress {
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        importing: importing
    }
}

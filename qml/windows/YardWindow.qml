pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

AppWindow {
    id: window

    property bool panelOpen: false
    property bool atFarm: false
    property string touchedId: ""
    // The friend whom the action bar is for: the one last touched, or else the first.
    readonly property string chosenId: app.cast.count > 1 && app.cast.indexOf(touchedId) >= 0 ? touchedId : app.cast.firstKey

    signal farmEscaped

    function showPage(page: string) {
        atFarm = false
        panel.page = page
        panelOpen = true
    }

    function edit(friendId: string) {
        atFarm = false
        touchedId = friendId
        panel.edit(friendId)
        panelOpen = true
    }

    title: "Petyard"
    width: 1100
    height: 720
    minimumWidth: 800
    minimumHeight: 520
    color: Theme.panel
    onAtFarmChanged: farm.setSource(atFarm ? "../farm/FarmScreen.qml" : "", { host: window })
    onEscaped: {
        if (sceneChooser.open)
            sceneChooser.open = false
        else if (notice.visible)
            notice.close()
        else if (atFarm)
            farmEscaped()
        else if (app.toys.featherOut)
            app.toys.putAway("feather")
        else if (panelOpen && panel.pageAbove !== "")
            panel.page = panel.pageAbove
        else
            panelOpen = false
    }
    Component.onCompleted: {
        if (app.offersPlayPets())
            showPage("playpets")
        else
            panelOpen = app.friends.count > 0
    }

    Connections {
        function onInvited(friendId: string) {
            window.touchedId = friendId
            window.panelOpen = true
        }

        function onEditRequested(friendId: string) {
            window.edit(friendId)
        }

        function onChatRequested(friendId: string) {
            window.touchedId = friendId
            window.showPage("chat")
        }

        target: window.app
    }

    Connections {
        function onPageRequested() {
            window.showPage("work")
        }

        target: window.app.day
    }

    Shortcut {
        sequences: ["Ctrl+Q"]
        onActivated: window.app.quit()
    }

    Shortcut {
        sequences: ["Ctrl+O"]
        onActivated: importer.choose()
    }

    Shortcut {
        sequences: ["Ctrl+,"]
        onActivated: window.showPage("settings")
    }

    Shortcut {
        sequences: ["F6"]
        enabled: !window.atFarm
        onActivated: {
            const toPanel = !panel.hasFocus
            window.panelOpen = window.panelOpen || toPanel
            const part = toPanel ? panel : scene
            part.nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
        }
    }

    Camera {
        id: camera

        app: window.app
    }

    Scene {
        id: scene

        x: Theme.gap
        y: Theme.gap
        width: window.width - Theme.gap - (window.panelOpen ? Theme.panelWidth : Theme.gap)
        height: window.height - 2 * Theme.gap
        visible: !window.atFarm
        app: window.app
        subject: Qt.rect(150, 100, 1004, 830)
        // Room for the name tags above the action bar.
        bottomMargin: 104
        chosenId: window.chosenId
        onTouched: friendId => window.touchedId = friendId
        playable: !camera.taking
        showsFocus: !camera.taking
        onMenuRequested: friendId => window.edit(friendId)
        onGateChosen: window.atFarm = true
        onBugChosen: window.app.pastimes.chaseBug(window.chosenId)
        onPlotChosen: (plot, blooming) => blooming ? window.app.garden.pick(plot, window.chosenId) : window.showPage("garden")

        When {
            holds: window.app.friends.presentCount === 0

            Welcome {
                width: scene.width
                height: scene.height
                app: window.app
                offersShelf: !window.panelOpen || panel.page !== "invite"
                onShelfRequested: window.showPage("invite")
            }
        }

        ActionBar {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            anchors.bottomMargin: Theme.gap
            visible: window.chosenId !== ""
            app: window.app
            friendId: window.chosenId
            narrow: scene.width < 610
            onEditRequested: window.edit(window.chosenId)
            onPhotoRequested: camera.take(scene.picture)
        }

        When {
            holds: window.chosenId === "" && window.app.hasDesktop && window.app.friends.outsideCount > 0

            EveryoneOut {
                x: Math.round((scene.width - width) / 2)
                y: scene.height - height - Theme.gap
                width: Math.min(380, scene.width - 2 * Theme.gap)
                app: window.app
            }
        }

        Row {
            anchors.top: parent.top
            anchors.right: parent.right
            anchors.margins: Theme.gap
            spacing: Theme.small

            RoundButton {
                floating: true
                glyph: "barn"
                text: qsTr("To the farm")
                onClicked: window.atFarm = true
            }

            RoundButton {
                floating: true
                glyph: "clock"
                text: qsTr("Working day")
                onClicked: window.showPage("work")
            }

            RoundButton {
                floating: true
                glyph: "mini"
                text: qsTr("Mini window")
                onClicked: window.app.openMini()
            }

            RoundButton {
                floating: true
                glyph: "sliders"
                text: qsTr("Settings")
                onClicked: window.showPage("settings")
            }

            RoundButton {
                floating: true
                glyph: "panel"
                text: window.panelOpen ? qsTr("Hide the panel") : qsTr("Show the panel")
                onClicked: window.panelOpen = !window.panelOpen
            }
        }

        // A click anywhere else closes the chooser.
        MouseArea {
            anchors.fill: parent
            visible: sceneChooser.open
            onClicked: sceneChooser.open = false
        }

        SceneChooser {
            id: sceneChooser

            x: Theme.gap
            y: Theme.gap
            app: window.app
        }
    }

    Panel {
        id: panel

        x: window.width - width
        y: Theme.gap
        width: Theme.panelWidth
        height: scene.height
        visible: window.panelOpen && !window.atFarm
        app: window.app
        friendId: window.chosenId
        wantedChatId: window.touchedId
        onChatChosen: friendId => window.touchedId = friendId
        onImportRequested: importer.choose()
    }

    // By its address and not its type, so that none of the farm is loaded until the user goes there.
    Loader {
        id: farm

        anchors.fill: parent
    }

    CallBanner {
        id: banner

        x: scene.x + Math.round((scene.width - width) / 2)
        y: scene.y + 60
        maximumWidth: notice.width
        day: window.app.day
    }

    Notice {
        id: notice

        x: scene.x + Math.round((scene.width - width) / 2)
        y: banner.visible ? banner.y + banner.height + Theme.small : banner.y
        width: Math.min(460, scene.width - 2 * Theme.gap)
        waits: sceneChooser.open
        app: window.app
    }

    Importer {
        id: importer

        anchors.fill: parent
        app: window.app
        onStarted: window.showPage("invite")
    }
}

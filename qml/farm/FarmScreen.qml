pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

// The farm, in place of the yard: its scene, and its panel.
Item {
    id: screen

    required property YardWindow host

    // What had the keyboard's focus before a quote took it.
    property Item focused: null

    function leave() {
        panel.finishTyping()
        host.atFarm = false
    }

    Window.onActiveFocusItemChanged: {
        if (!farm.offering && !refocus.running)
            focused = Window.activeFocusItem
    }

    // Once the scene and the panel are enabled again.
    Timer {
        id: refocus

        interval: 0
        onTriggered: {
            // A second Return must not press whatever comes first.
            if (screen.focused?.visible && screen.focused.activeFocusOnTab)
                screen.focused.forceActiveFocus()
            else
                screen.host.releaseFocus()
        }
    }

    FarmVisit {
        id: farm

        app: screen.host.app
        shown: screen.Window.visibility !== Window.Hidden && screen.Window.visibility !== Window.Minimized
        onOfferChanged: refocus.running = !offering
        onPageWanted: page => panel.show(page, "")
    }

    Connections {
        function onFarmEscaped() {
            if (farm.offering)
                farm.decline()
            else if (panel.pageAbove !== "")
                panel.show(panel.pageAbove, "")
            else if (farm.inside !== "")
                farm.inside = ""
            else
                screen.leave()
        }

        target: screen.host
    }

    Shortcut {
        sequences: ["F6"]
        onActivated: (panel.hasFocus ? scene : panel).nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
    }

    FarmScene {
        id: scene

        x: Theme.gap
        y: Math.round((screen.height - height) / 2)
        width: screen.width - Theme.gap - (farm.opened ? Theme.panelWidth : Theme.gap)
        // Any taller, and the coop and the stall would be cut off at the sides.
        height: Math.min(screen.height - 2 * Theme.gap, Math.round(width * 0.96))
        enabled: !farm.offering
        app: screen.host.app
        visit: farm
        onPageChosen: (page, subject) => page === "yard" ? screen.leave() : panel.show(page, subject)

        When {
            holds: !farm.opened

            FarmWelcome {
                x: Math.round((scene.width - width) / 2)
                y: Math.round((scene.height - height) * 0.8)
                visit: farm
            }
        }

        PushButton {
            x: Theme.gap
            y: Theme.gap
            height: 36
            tone: "floating"
            glyph: "back"
            text: farm.inside === "" ? qsTr("The yard") : qsTr("Outside")
            onClicked: farm.inside === "" ? screen.leave() : farm.inside = ""
        }

        Column {
            anchors.horizontalCenter: parent.horizontalCenter
            // Between the buttons in the corners, where there is room.
            y: scene.width < 700 ? 60 : Theme.gap
            width: Math.min(scene.width - 2 * Theme.gap, 420)
            spacing: Theme.small

            GuideCard {
                width: parent.width
                visit: farm
                isBrief: scene.width < 560
                onGoalsRequested: panel.show("goals", "")
            }

            TakingsCard {
                anchors.horizontalCenter: parent.horizontalCenter
                visit: farm
            }
        }

        Remark {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: bar.top
            anchors.bottomMargin: Theme.small
            maximumWidth: Math.min(520, scene.width - 2 * Theme.gap)
            visit: farm
        }

        TimeBar {
            id: bar

            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            anchors.bottomMargin: Theme.gap
            visible: farm.opened
            visit: farm
        }

        Card {
            anchors.top: parent.top
            anchors.right: parent.right
            anchors.margins: Theme.gap
            width: purse.width + 2 * Theme.gap
            height: 36
            radius: 18
            visible: farm.opened
            floating: true

            Row {
                id: purse

                anchors.centerIn: parent
                spacing: Theme.tiny

                ItemIcon {
                    visit: farm
                    item: "coin"
                    size: 22
                }

                Words {
                    height: 22
                    text: farm.view.status.coins
                    Accessible.name: qsTr("Coins: %1").arg(text)
                }
            }
        }
    }

    FarmPanel {
        id: panel

        x: screen.width - width
        y: Theme.gap
        width: Theme.panelWidth
        height: screen.height - 2 * Theme.gap
        visible: farm.opened
        enabled: !farm.offering
        visit: farm
    }

    When {
        holds: farm.offering

        QuoteCard {
            width: screen.width
            height: screen.height
            visit: farm
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Petyard
import Petyard.Ui

// The shelf with its search and filter, for inviting a pet or choosing a look.
ColumnLayout {
    id: browser

    required property App app
    property bool inviting: true
    // The pet to scroll to again once the whole shelf is read, since pets that arrive before it move it.
    property string awaitedId: ""

    signal picked(petId: string)
    signal moreRequested(petId: string)

    function reveal(petId: string) {
        search.text = ""
        shelf.group = ""
        grid.forceLayout()
        grid.positionViewAtIndex(shelf.indexOf(petId), GridView.Contain)
        awaitedId = shelf.reading ? petId : ""
    }

    spacing: Theme.gap

    Field {
        id: search

        Layout.fillWidth: true
        Layout.topMargin: Theme.tiny
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        glyph: "search"
        placeholderText: qsTr("Search by name or creator")
        Accessible.name: placeholderText
        Keys.onEscapePressed: event => {
            event.accepted = search.text !== ""
            search.clear()
        }
    }

    Choices {
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        values: ["", "people", "animals", "other"]
        labels: [qsTr("All"), qsTr("People"), qsTr("Animals"), qsTr("Other")]
        value: shelf.group
        onChosen: group => shelf.group = group
    }

    GridView {
        id: grid

        // Cards are made as they scroll into sight, so Qt's own Tab order is not the shelf's.
        function focusCard(index: int, fromBelow: bool) {
            positionViewAtIndex(index, GridView.Contain)
            const card = itemAtIndex(index) as PetCard
            if (card)
                card.takeFocus(fromBelow)
        }

        function holds(item: Item): bool {
            return item !== null && (item === grid || holds(item.parent))
        }

        function leave(forward: bool) {
            let next = Window.activeFocusItem
            while (holds(next))
                next = next.nextItemInFocusChain(forward)
            next.forceActiveFocus(forward ? Qt.TabFocusReason : Qt.BacktabFocusReason)
        }

        function tabTo(index: int, forward: bool) {
            if (index >= 0 && index < count)
                focusCard(index, !forward)
            else
                leave(forward)
        }

        Layout.fillWidth: true
        Layout.fillHeight: true
        leftMargin: Theme.large
        cellWidth: Math.floor((width - 2 * Theme.large + Theme.gap) / 2)
        cellHeight: 212 + Theme.gap
        clip: true
        currentIndex: -1
        keyNavigationEnabled: false
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ScrollBar {}

        model: ShelfModel {
            id: shelf

            app: browser.app
            search: search.text
            onReadingChanged: {
                if (!shelf.reading && browser.awaitedId !== "")
                    browser.reveal(browser.awaitedId)
            }
        }

        delegate: PetCard {
            id: card

            required property int index

            width: grid.cellWidth - Theme.gap
            height: grid.cellHeight - Theme.gap
            app: browser.app
            inviting: browser.inviting
            inSight: y + height > grid.contentY && y < grid.contentY + grid.height
            onPicked: browser.picked(card.petId)
            onMoreRequested: browser.moreRequested(card.petId)
            onTabbedOut: forward => grid.tabTo(card.index + (forward ? 1 : -1), forward)
            Keys.onLeftPressed: grid.focusCard(card.index - 1, true)
            Keys.onRightPressed: grid.focusCard(card.index + 1, true)
            Keys.onUpPressed: grid.focusCard(card.index - 2, true)
            Keys.onDownPressed: grid.focusCard(card.index + 2, true)
            Keys.onPressed: event => {
                if (event.key === Qt.Key_Home || event.key === Qt.Key_End)
                    grid.focusCard(event.key === Qt.Key_Home ? 0 : grid.count - 1, true)
            }
            onFocused: {
                entering.stop()
                grid.positionViewAtIndex(card.index, GridView.Contain)
            }
            onTabbedIn: forward => {
                entering.forward = forward
                entering.restart()
            }
        }
    }

    // Tab comes in at whichever card was made first, and the focus cannot be moved while it is still arriving.
    Timer {
        id: entering

        property bool forward: true

        interval: 1
        onTriggered: {
            if (grid.activeFocus)
                grid.focusCard(forward ? 0 : grid.count - 1, !forward)
        }
    }

    // Beside the grid and not in it, where it would scroll.
    Hint {
        parent: grid
        x: Theme.large
        y: Theme.huge
        width: grid.width - 2 * Theme.large
        visible: shelf.count === 0 && !shelf.reading
        text: qsTr("No pet matches.")
        size: Theme.bodySize
        horizontalAlignment: Text.AlignHCenter
    }
}

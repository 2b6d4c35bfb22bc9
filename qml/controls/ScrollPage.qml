import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Petyard

// A column that scrolls, and keeps the keyboard's focus in sight. It has the panel's side margins inside it.
Flickable {
    id: page

    default property alias items: column.data
    readonly property Item focused: Window.activeFocusItem

    function reveal(item: Item) {
        let ancestor = item
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent
        if (!ancestor)
            return
        const top = item.mapToItem(column, 0, 0).y
        contentY = Math.max(top + item.height + 2 * Theme.tiny - height, Math.min(contentY, top))
    }

    clip: true
    contentHeight: column.height + 2 * Theme.tiny
    boundsBehavior: Flickable.StopAtBounds
    T.ScrollBar.vertical: ScrollBar {}
    onFocusedChanged: reveal(focused)

    ColumnLayout {
        id: column

        x: Theme.large
        y: Theme.tiny
        width: page.width - 2 * Theme.large
        spacing: Theme.small
    }
}

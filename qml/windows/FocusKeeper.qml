import QtQuick

// Holds a window's items. When the one with the keyboard's focus goes, it hands the focus to a neighbour.
FocusScope {
    id: keeper

    readonly property Item focused: Window.activeFocusItem
    readonly property bool holdsFocus: focused !== null && focused !== keeper && focused.activeFocusOnTab
                                       && focused.visible && focused.enabled
    // The item that last had the focus, and then its ancestors.
    property var trail: []
    property string lastName: ""
    // The names of the controls that led to the page on show. Going back returns to them.
    property var openers: []

    function remember() {
        trail = []
        for (let item = focused; item && item !== keeper.parent; item = item.parent)
            trail.push(item)
        lastName = focused.Accessible.name
    }

    function stopsWithin(item: Item): var {
        if (!item || !item.visible || !item.enabled)
            return []
        let stops = item.activeFocusOnTab ? [item] : []
        for (let index = 0; index < item.children.length; ++index)
            stops = stops.concat(stopsWithin(item.children[index]))
        return stops
    }

    function nearestStops(): var {
        for (const item of trail) {
            // One that is destroyed has no properties, and one that is about to be has left the window.
            const stops = item.visible && item.Window.window ? stopsWithin(item) : []
            if (stops.length > 0)
                return stops
        }
        return []
    }

    function handOn() {
        const stops = nearestStops()
        const opener = stops.find(stop => stop.Accessible.name === openers[openers.length - 1])
        const heir = opener ?? stops.find(stop => stop.Accessible.role !== Accessible.PageTab) ?? stops[0]
        if (opener)
            openers.pop()
        else
            openers = heir && heir.objectName === "wayBack" ? openers.concat([lastName]) : []
        if (heir)
            heir.forceActiveFocus()
    }

    // For one who uses the mouse, a ring would come from nowhere.
    function release() {
        for (let item = focused; item && item !== keeper; item = item.parent)
            item.focus = false
        trail = []
        openers = []
    }

    focus: true
    onFocusedChanged: {
        if (focused && focused.activeFocusOnTab)
            remember()
    }
    onHoldsFocusChanged: settling.restart()

    // The next page has to be there first, and may take the focus itself.
    Timer {
        id: settling

        interval: 1
        onTriggered: {
            const isInUse = keeper.focused && keeper.focused !== keeper && keeper.focused.visible && press.lately
            if (keeper.holdsFocus || !keeper.focused || isInUse)
                return
            if (press.lately)
                keeper.release()
            else
                keeper.handOn()
        }
    }

    Timer {
        id: afterPress

        interval: 200
    }

    Item {
        anchors.fill: parent
        z: 1

        PointHandler {
            id: press

            readonly property bool lately: active || afterPress.running

            onActiveChanged: afterPress.restart()
        }
    }
}

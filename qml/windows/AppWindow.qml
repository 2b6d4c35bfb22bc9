import QtQuick
import Petyard
import Petyard.Ui

// What every window shares: the app, the user's theme, and the keyboard's focus.
Window {
    id: window

    required property App app
    default property alias items: keeper.data

    // Escape was pressed, and the control with the focus had no use for it.
    signal escaped

    function releaseFocus() {
        keeper.release()
    }

    FocusKeeper {
        id: keeper

        anchors.fill: parent
        Keys.onEscapePressed: window.escaped()
    }

    Binding {
        target: Theme
        property: "dark"
        value: window.app.settings.dark
        restoreMode: Binding.RestoreNone
    }
}

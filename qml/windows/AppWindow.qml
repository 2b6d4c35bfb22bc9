import QtQuick
import Petyard
import Petyard.Ui

// What every window shares: the app, and the user's theme.
Window {
    id: window

    required property App app

    Binding {
        target: Theme
        property: "dark"
        value: window.app.settings.theme === "dark"
        restoreMode: Binding.RestoreNone
    }
}

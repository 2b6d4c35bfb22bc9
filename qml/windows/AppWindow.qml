import QtQuick
import Petyard
import Petyard.Ui

// What every window shares: the app, and the user's theme.
Window {
    id: window

    required property App app

    // For Qt's own file dialog, which shows where the desktop offers none.
    palette {
        window: Theme.panel
        windowText: Theme.ink
        base: Theme.card
        text: Theme.ink
        button: Theme.sunken
        buttonText: Theme.ink
        light: Theme.accentSoft
        midlight: Theme.line
        mid: Theme.line
        dark: Theme.outline
        highlight: Theme.accentSoft
        highlightedText: Theme.ink
    }

    Binding {
        target: Theme
        property: "dark"
        value: window.app.settings.theme === "dark"
        restoreMode: Binding.RestoreNone
    }
}

import QtQuick
import Petyard.Ui

// Asks for a file. The dialog is loaded by name, so that its modules cost nothing until it is first opened.
Loader {
    id: chooser

    required property App app
    required property string title
    required property string filter
    // one, several or save
    property string purpose: "one"

    signal opening
    signal chosen(files: var)

    function open() {
        if (status === Loader.Null)
            setSource("FileChooserDialog.qml", { "chooser": chooser })
        opening()
    }
}

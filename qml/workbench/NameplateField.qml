import QtQuick
import QtQuick.Layouts
import Petyard

// It follows what is saved, but not while it is being typed in.
Field {
    required property string saved

    Layout.fillWidth: true
    implicitHeight: 34
    Accessible.name: placeholderText
    Component.onCompleted: text = saved
    onSavedChanged: {
        if (!activeFocus)
            text = saved
    }
}

import QtQuick.Layouts
import Petyard

// The name of the controls below it.
Words {
    Layout.fillWidth: true
    Layout.topMargin: Theme.tiny
}

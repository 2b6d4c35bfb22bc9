import QtQuick
import Petyard

// A button for a row of one of the farm's lists.
PushButton {
    implicitHeight: Theme.chipHeight
    horizontalPadding: Theme.gap
    tone: "soft"
}

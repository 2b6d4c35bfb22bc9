import QtQuick
import Petyard.Ui

// A delegate for each of `entries`, which it gets as `entry`. It lasts for as long as the entry's id is listed.
Repeater {
    property alias entries: listed.entries

    model: Listed {
        id: listed
    }
}

import QtQuick
import Petyard.Ui

// A delegate for each of `entries`, which it gets as `entry`. It lasts for as long as the entry's id is listed.
Repeater {
    id: each

    required property var entries

    model: Listed {
        entries: each.entries
    }
}

import QtQuick

// Its child exists only while `holds` is true. Qt 6.4's Loader cannot make a bound component, and a Repeater can.
Repeater {
    required property bool holds

    model: holds ? 1 : 0
}

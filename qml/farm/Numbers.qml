import QtQuick

// A choice among a few numbers.
Chips {
    required property list<int> values
    required property int value

    entries: Array.from(values).map(each => ({ id: String(each), name: String(each) }))
    lit: [String(value)]
}

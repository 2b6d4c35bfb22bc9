import QtQuick
import QtQuick.Templates as T
import Petyard

// Several lines of text. It grows with them, and Tab moves on.
T.TextArea {
    id: control

    implicitWidth: 200
    implicitHeight: Math.max(60, contentHeight + topPadding + bottomPadding)
    padding: 10
    leftPadding: 14
    rightPadding: 14
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap
    selectByMouse: true
    activeFocusOnTab: true
    color: Theme.ink
    selectionColor: Theme.accent
    selectedTextColor: Theme.overAccent
    font.family: Theme.boldFamily
    font.weight: Font.Bold
    font.pixelSize: Theme.bodySize
    Keys.onTabPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
    Keys.onBacktabPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)

    background: FieldFrame {
        focused: control.activeFocus
    }

    Words {
        x: control.leftPadding
        y: control.topPadding
        width: control.width - control.leftPadding - control.rightPadding
        visible: control.text === "" && control.preeditText === ""
        text: control.placeholderText
        color: Theme.muted
        strong: false
        wrapMode: Text.Wrap
        Accessible.ignored: true
    }
}

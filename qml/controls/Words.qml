import QtQuick
import Petyard

// All of the app's text. It is plain, so that no name is ever read as markup.
Text {
    property bool strong: true
    property int size: Theme.bodySize

    textFormat: Text.PlainText
    elide: Text.ElideRight
    color: Theme.ink
    verticalAlignment: Text.AlignVCenter
    font.family: strong ? Theme.boldFamily : Theme.bodyFamily
    font.weight: strong ? Font.Bold : Font.Medium
    font.pixelSize: size
    font.hintingPreference: Font.PreferVerticalHinting
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}

import QtQuick
import Petyard

Words {
    size: Theme.captionSize
    color: Theme.muted
    wrapMode: Text.Wrap
}

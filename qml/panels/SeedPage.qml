pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

ColumnLayout {
    id: page

    required property App app
    required property int plot

    signal finished

    spacing: Theme.tiny

    Heading {
        text: qsTr("What shall we sow?")
        onBack: page.finished()
    }

    ScrollPage {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Repeater {
            model: page.app.garden.seeds

            ThingCard {
                id: seed

                required property string kind

                app: page.app

                PushButton {
                    implicitHeight: Theme.chipHeight
                    horizontalPadding: Theme.gap
                    tone: "primary"
                    text: qsTr("Sow")
                    Accessible.name: qsTr("Sow %1").arg(seed.name)
                    onClicked: {
                        page.app.garden.sow(page.plot, seed.kind)
                        page.finished()
                    }
                }
            }
        }

        Hint {
            Layout.fillWidth: true
            text: qsTr("Each season has its own seeds. Flowers grow while you are away, at half the pace when dry, and never wilt.")
        }
    }
}

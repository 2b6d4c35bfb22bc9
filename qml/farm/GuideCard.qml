import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The next step of the first day; after that a hint for a farm that is stuck, or else the next goal.
Card {
    id: card

    required property FarmVisit visit
    // In a small window.
    property bool isBrief: false
    readonly property string step: visit.view.status.guide.summary
    readonly property farmGoal goal: visit.view.goal
    readonly property bool showsGoal: step === "" && visit.view.status.hint === ""

    signal goalsRequested

    height: row.height + 2 * Theme.small
    visible: visit.opened
    floating: true

    RowLayout {
        id: row

        x: Theme.gap
        y: Theme.small
        width: card.width - Theme.gap - Theme.small
        spacing: Theme.small

        ItemIcon {
            visit: card.visit
            item: card.showsGoal ? "star" : "book"
            size: 30
        }

        ColumnLayout {
            spacing: 0

            Words {
                Layout.fillWidth: true
                text: card.step || card.visit.view.status.hint
                      || card.goal.name + (card.goal.needs > 1 ? " · " + card.goal.have + " / " + card.goal.needs : "") + " · "
                         + qsTr("%1 coins").arg(card.goal.reward)
                wrapMode: Text.Wrap
            }

            Hint {
                Layout.fillWidth: true
                visible: card.showsGoal && !card.isBrief
                text: card.goal.summary
            }
        }

        RoundButton {
            glyph: card.step !== "" ? "close" : "more"
            text: card.step !== "" ? qsTr("Skip the guide") : qsTr("All the goals")
            onClicked: card.step !== "" ? card.visit.give(FarmOrders.skipGuide()) : card.goalsRequested()
        }
    }
}

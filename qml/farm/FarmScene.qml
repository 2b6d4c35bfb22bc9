pragma ComponentBehavior: Bound
import QtQuick
import Petyard
import Petyard.Ui

// The farm's painting, with all that can be pointed at in it.
YardView {
    id: scene

    required property FarmVisit visit
    readonly property farmStatus status: visit.view.status

    signal pageChosen(page: string, subject: string)

    function use(wanted: farmUse) {
        if (wanted.page === "inside")
            visit.inside = wanted.subject
        else if (wanted.page !== "")
            pageChosen(wanted.page, wanted.subject)
        else
            visit.give(wanted.order)
    }

    subject: Qt.rect(124, 100, 1040, 850)
    clip: true

    Rectangle {
        anchors.fill: parent
        visible: !back.ready
        radius: Theme.surfaceRadius
        color: Theme.blue
    }

    Painting {
        id: back

        anchors.fill: parent
        app: scene.app
        name: scene.visit.inside !== "" ? "farm-inside-" + scene.visit.inside
                                        : "farm-" + scene.status.season + (scene.visit.view.evening ? "-evening" : "-day")
        overcast: scene.status.weather === "rain" && scene.visit.inside === ""
        area: scene.area
        radius: Theme.surfaceRadius
    }

    MouseArea {
        anchors.fill: parent
        enabled: scene.status.mount !== ""
        onClicked: mouse => scene.visit.rideTo(Qt.point(scene.area.x + mouse.x / scene.zoom, scene.area.y + mouse.y / scene.zoom))
    }

    Item {
        anchors.fill: parent

        Each {
            entries: scene.visit.residents

            FarmFigure {
                id: figure

                view: scene
                visit: scene.visit
                above: hotspots
                onChosen: scene.use(figure.entry.use)
                onDetailsRequested: scene.pageChosen("pet", figure.entry.id)
            }
        }

        Each {
            entries: scene.visit.props

            FarmProp {
                id: prop

                view: scene
                visit: scene.visit
                above: hotspots
                onChosen: scene.use(prop.entry.use)
            }
        }
    }

    Skyfall {
        anchors.fill: parent
        weather: scene.visit.inside === "" ? scene.status.weather : "sun"
        time: scene.visit.seconds
    }

    Item {
        id: hotspots

        anchors.fill: parent
        enabled: scene.visit.opened
    }
}

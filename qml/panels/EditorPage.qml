import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// Each change is saved as it is made.
ColumnLayout {
    id: page

    required property App app
    required property string friendId

    signal finished
    signal lookRequested
    signal memoriesRequested

    // False if some text was refused. It then stays in its field, to be mended.
    function saveTyping(): bool {
        let saved = true
        if (pal.present && nameField.text.trim() !== pal.name && !pal.setName(nameField.text))
            saved = false
        if (pal.present && callMeField.text.trim() !== pal.callMe && !pal.setCallMe(callMeField.text))
            saved = false
        if (pal.present && personaField.text.trim() !== pal.persona && !pal.setPersona(personaField.text))
            saved = false
        return saved
    }

    spacing: Theme.tiny
    Component.onDestruction: saveTyping()

    FriendInfo {
        id: pal

        app: page.app
        friendId: page.friendId
        onLeft: page.finished()
    }

    Heading {
        text: qsTr("Edit friend")
        onBack: page.finished()
    }

    ScrollPage {
        Layout.fillWidth: true
        Layout.fillHeight: true

        FriendSummary {
            Layout.fillWidth: true
            pal: pal
        }

        Label {
            text: qsTr("Name")
        }

        Field {
            id: nameField

            Layout.fillWidth: true
            text: pal.name
            validator: LengthLimit { characters: 80 }
            Accessible.name: qsTr("Name")
            onEditingFinished: page.saveTyping()
        }

        Label {
            text: qsTr("Relationship")
        }

        Choices {
            values: pal.offersPartner ? ["friend", "partner", "senior", "junior"] : ["friend", "senior", "junior"]
            labels: pal.offersPartner ? [qsTr("Friend"), qsTr("Partner"), qsTr("Senior"), qsTr("Junior")]
                                      : [qsTr("Friend"), qsTr("Senior"), qsTr("Junior")]
            value: pal.relation
            onChosen: relation => pal.setRelation(relation)
        }

        Hint {
            Layout.fillWidth: true
            text: qsTr("%1 Only you can change this.").arg(({
                        "friend": qsTr("Easy company."),
                        "partner": qsTr("Fond of you."),
                        "senior": qsTr("A steady mentor."),
                        "junior": qsTr("A cheeky younger sibling.")
                    })[pal.relation])
        }

        Label {
            text: qsTr("Temper")
        }

        Choices {
            values: ["playful", "calm", "curious", "sleepy"]
            labels: [qsTr("Playful"), qsTr("Calm"), qsTr("Curious"), qsTr("Sleepy")]
            value: pal.temper
            onChosen: temper => pal.setTemper(temper)
        }

        Hint {
            Layout.fillWidth: true
            text: ({
                    "playful": qsTr("Runs, dances and is first to any toy."),
                    "calm": qsTr("Takes it slowly, and likes to sit and watch."),
                    "curious": qsTr("Roams, climbs and looks into everything."),
                    "sleepy": qsTr("Lies down often, and naps at any hour.")
                })[pal.temper]
        }

        Label {
            text: qsTr("Look")
        }

        Card {
            Layout.fillWidth: true
            implicitHeight: 52
            radius: Theme.controlRadius

            RowLayout {
                anchors.fill: parent
                anchors.margins: Theme.small
                spacing: Theme.gap

                Face {
                    implicitWidth: 36
                    app: page.app
                    sheet: pal.sheet
                    portrait: ""
                }

                Words {
                    Layout.fillWidth: true
                    text: pal.parkedReason === "" ? pal.petName : qsTr("None that works")
                }

                PushButton {
                    implicitHeight: Theme.chipHeight
                    tone: pal.parkedReason === "" ? "soft" : "primary"
                    text: qsTr("Change")
                    Accessible.name: qsTr("Change the look")
                    onClicked: page.lookRequested()
                }
            }
        }

        Choices {
            visible: pal.offersStyles
            values: ["illustrated", "realistic"]
            labels: [qsTr("Illustrated"), qsTr("Realistic")]
            value: pal.visualStyle
            onChosen: style => pal.setVisualStyle(style)
        }

        Label {
            visible: outfitChooser.visible
            text: qsTr("Outfit")
        }

        OutfitChooser {
            id: outfitChooser

            Layout.fillWidth: true
            visible: pal.parkedReason === "" && (pal.outfits.length > 1 || isGone)
            pal: pal
        }

        RowLayout {
            Label {
                text: qsTr("Size")
            }

            Words {
                text: qsTr("%1%").arg(Math.round(sizeSlider.value / 1.28))
                color: Theme.muted
            }
        }

        Slider {
            id: sizeSlider

            Layout.fillWidth: true
            from: 64
            to: 384
            stepSize: 16
            value: pal.size
            Accessible.name: qsTr("Size")
            onMoved: {
                if (value !== pal.size)
                    pal.setSize(Math.round(value))
            }
        }

        Label {
            text: qsTr("Pixel art")
        }

        Choices {
            values: ["auto", "true", "false"]
            labels: [qsTr("As drawn"), qsTr("Crisp"), qsTr("Smooth")]
            value: pal.pixelArt
            onChosen: word => pal.setPixelArt(word)
        }

        Hint {
            Layout.fillWidth: true
            text: qsTr("Crisp keeps pixels square at any size.")
        }

        Toggle {
            Layout.fillWidth: true
            Layout.topMargin: Theme.tiny
            visible: page.app.hasDesktop
            text: qsTr("Walk on my desktop")
            on: pal.outside
            onSwitched: outside => page.app.setOutside(pal.friendId, outside)
        }

        Toggle {
            Layout.fillWidth: true
            visible: pal.outside && page.app.hasDesktop
            text: qsTr("Stay where I put them")
            on: pal.stays
            onSwitched: stays => pal.setStays(stays)
        }

        Toggle {
            Layout.fillWidth: true
            visible: pal.outside && page.app.hasDesktop
            text: qsTr("Only while an agent is busy")
            on: pal.appears === "busy"
            onSwitched: on => pal.setAppears(on ? "busy" : "always")
        }

        Label {
            text: qsTr("What they call you")
        }

        Field {
            id: callMeField

            Layout.fillWidth: true
            text: pal.callMe
            validator: LengthLimit { characters: 80 }
            placeholderText: qsTr("Your name, or a nickname")
            Accessible.name: qsTr("What they call you")
            onEditingFinished: page.saveTyping()
        }

        Label {
            text: qsTr("Personality")
        }

        NoteField {
            id: personaField

            Layout.fillWidth: true
            text: pal.persona
            placeholderText: qsTr("Calm, curious, hums while thinking…")
            Accessible.name: qsTr("Personality")
            onEditingFinished: page.saveTyping()
        }

        Hint {
            Layout.fillWidth: true
            visible: pal.scripted
            text: qsTr("A personality needs a model, which is chosen under Chat options. Scripted lines follow the character and its temper.")
        }

        PushButton {
            Layout.fillWidth: true
            glyph: "album"
            text: qsTr("Memories")
            onClicked: page.memoriesRequested()
        }

        ProjectList {
            Layout.fillWidth: true
            app: page.app
            pal: pal
        }
    }

    Rule {
        Layout.bottomMargin: Theme.small
    }

    RowLayout {
        Layout.leftMargin: Theme.small
        Layout.rightMargin: Theme.large

        PushButton {
            tone: "danger"
            text: qsTr("Say goodbye")
            onClicked: {
                page.saveTyping()
                page.app.dismiss(pal.friendId)
            }
        }

        Item {
            Layout.fillWidth: true
        }

        PushButton {
            implicitWidth: 112
            tone: "primary"
            text: qsTr("Done")
            onClicked: {
                if (page.saveTyping())
                    page.finished()
            }
        }
    }
}

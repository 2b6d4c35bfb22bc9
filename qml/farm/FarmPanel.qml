pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Petyard
import Petyard.Ui

// The farm's side panel: its tabs, and one page.
ColumnLayout {
    id: panel

    required property FarmVisit visit
    // today, forecast, almanac, outings, goals, pets, pet, stall, herd, supplier, chain, roads, trip, trade, offer, haul,
    // steward or market
    property string page: "today"
    // Whom the pet page shows, the stall's shelf, the goals' part, where the trip goes, the neighbour or the offer.
    property string subject: ""
    readonly property string pageAbove: ({ forecast: "today", almanac: "today", outings: "today", pet: "pets", supplier: "herd",
                                           chain: "herd", trip: "roads", trade: "roads", offer: "trade", haul: "trade",
                                           steward: "trade", market: "trade" })[page] ?? ""
    readonly property farmPet pet: visit.view.pet(page === "pet" ? subject : "")
    readonly property bool hasFocus: {
        let item = Window.activeFocusItem
        while (item && item !== panel)
            item = item.parent
        return item === panel
    }

    // A field saves when it loses the focus. That changes the farm, so it must not wait until its page is going.
    function finishTyping() {
        const field = panel.Window.activeFocusItem as Field
        if (field)
            field.focus = false
    }

    function show(wanted: string, wantedSubject: string) {
        finishTyping()
        subject = wantedSubject
        page = wanted
    }

    spacing: Theme.small

    Tabs {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.large
        pages: [
            { key: "today", glyph: "sun", label: qsTr("Today") },
            { key: "goals", glyph: "sparkle", label: qsTr("Goals") },
            { key: "pets", glyph: "paw", label: qsTr("My Pets") },
            { key: "stall", glyph: "stall", label: qsTr("Stall") },
            { key: "herd", glyph: "horseshoe", label: qsTr("Herd") },
            { key: "roads", glyph: "signpost", label: qsTr("Road") }
        ]
        current: panel.pageAbove === "trade" ? "roads" : panel.pageAbove || panel.page
        onChosen: tab => panel.show(tab, "")
    }

    Heading {
        visible: panel.pageAbove !== ""
        text: ({ forecast: qsTr("Forecast"), almanac: qsTr("Almanac"), supplier: qsTr("The supplier"), trip: qsTr("Plan a trip"),
                 outings: qsTr("Outings"), chain: qsTr("From pasture to use"), trade: qsTr("Neighbours"),
                 offer: qsTr("Make an offer"), haul: qsTr("Plan a trip"), steward: qsTr("Steward"), market: qsTr("Real friends") })[panel.page]
              ?? panel.pet.name
        onBack: panel.show(panel.pageAbove, "")
    }

    When {
        holds: panel.page === "today"

        TodayPage {
            visit: panel.visit
            onPageChosen: (page, subject) => panel.show(page, subject)
        }
    }

    When {
        holds: panel.page === "goals"

        GoalsPage {
            visit: panel.visit
            part: panel.subject || "goals"
            onPageChosen: (page, subject) => panel.show(page, subject)
        }
    }

    When {
        holds: panel.page === "outings"

        OutingsPage {
            visit: panel.visit
        }
    }

    When {
        holds: panel.page === "chain"

        ChainPage {
            visit: panel.visit
        }
    }

    When {
        holds: panel.page === "forecast"

        ForecastPage {
            visit: panel.visit
        }
    }

    When {
        holds: panel.page === "almanac"

        AlmanacPage {
            visit: panel.visit
        }
    }

    When {
        // Also when the one on show has been sold.
        holds: panel.page === "pets" || (panel.page === "pet" && panel.pet.id === "")

        MyPetsPage {
            visit: panel.visit
            onPageChosen: (page, subject) => panel.show(page, subject)
        }
    }

    Each {
        entries: panel.pet.id === "" ? [] : [panel.pet]

        MyPetPage {
            visit: panel.visit
        }
    }

    When {
        holds: panel.page === "stall"

        StallPage {
            visit: panel.visit
            shelf: panel.subject || "animals"
            onPageChosen: (page, subject) => panel.show(page, subject)
        }
    }

    When {
        holds: panel.page === "herd"

        HerdPage {
            visit: panel.visit
            onPageChosen: (page, subject) => panel.show(page, subject)
        }
    }

    When {
        holds: panel.page === "supplier"

        SupplierPage {
            visit: panel.visit
        }
    }

    When {
        holds: panel.page === "roads"

        RoadsPage {
            visit: panel.visit
            onPageChosen: (page, subject) => panel.show(page, subject)
        }
    }

    When {
        holds: panel.page === "trip"

        TripPage {
            visit: panel.visit
            destination: panel.subject || "market"
            onPageChosen: (page, subject) => panel.show(page, subject)
        }
    }

    When {
        holds: panel.page === "trade"

        TradePage {
            visit: panel.visit
            onPageChosen: (page, subject) => panel.show(page, subject)
        }
    }

    When {
        holds: panel.page === "offer"

        OfferPage {
            visit: panel.visit
            partner: panel.subject
            onPageChosen: (page, subject) => panel.show(page, subject)
        }
    }

    When {
        holds: panel.page === "haul"

        HaulPage {
            visit: panel.visit
            offerId: panel.subject
        }
    }

    When {
        holds: panel.page === "steward"

        StewardPage {
            visit: panel.visit
        }
    }

    When {
        holds: panel.page === "market"

        MarketPage {
            visit: panel.visit
        }
    }
}

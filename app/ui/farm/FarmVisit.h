#pragma once

#include "farm/Overview.h"
#include "home/farm/GiveOrder.h"
#include "stage/FarmCast.h"
#include "ui/App.h"
#include "ui/farm/FarmPlan.h"

#include <QTimer>

namespace petyard {

/// What an order gains or loses of one thing.
struct FarmCost {
    Q_GADGET
    QML_VALUE_TYPE(farmCost)

public:
    FIELD(QString, id)
    FIELD(QString, icon)
    FIELD(QString, name)
};

struct FarmQuote {
    Q_GADGET
    QML_VALUE_TYPE(farmQuote)

public:
    FIELD(QString, message)
    FIELD(QString, terms)
    FIELD(QString, warnings)
    FIELD(QList<petyard::FarmCost>, costs)
    FIELD(bool, takesName)
};

/// What QML sees of the farm. It exists only while the user is there.
class FarmVisit : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY appChanged)
    /// False while the window is hidden or minimised. Nothing moves then, and no time passes.
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY wishesChanged)
    /// Whether the user lets farm time run.
    Q_PROPERTY(bool running MEMBER m_running NOTIFY wishesChanged)
    Q_PROPERTY(bool opened MEMBER m_opened NOTIFY changed)
    /// Why the farm cannot be shown, if it cannot.
    Q_PROPERTY(QString fault MEMBER m_fault NOTIFY changed)
    Q_PROPERTY(petyard::farm::Overview view READ view NOTIFY changed)
    Q_PROPERTY(QList<petyard::plan::Prop> props READ props NOTIFY changed)
    Q_PROPERTY(QList<petyard::plan::Resident> residents READ residents NOTIFY changed)
    /// These two are worked out only while a page reads them.
    Q_PROPERTY(QList<petyard::farm::MorningView> forecast READ forecast NOTIFY changed)
    Q_PROPERTY(QList<petyard::farm::AccountView> ledger READ ledger NOTIFY changed)
    /// The quote that awaits an answer. Time stands still meanwhile.
    Q_PROPERTY(petyard::FarmQuote offer READ offer NOTIFY offerChanged)
    Q_PROPERTY(bool offering READ offering NOTIFY offerChanged)
    /// `coop` or `barn` while the scene shows it from within, and otherwise empty.
    Q_PROPERTY(QString inside READ inside WRITE setInside NOTIFY changed)
    /// From nightfall until the next day's first deed.
    Q_PROPERTY(bool showsTakings MEMBER m_showsTakings NOTIFY takingsToggled)
    Q_PROPERTY(QColor tint READ tint NOTIFY changed)
    /// For rain and snow.
    Q_PROPERTY(double seconds READ seconds NOTIFY stepped)

public:
    FarmVisit();

    void setApp(App* app);
    Stage& stage() const { return m_app->stage(); }
    /// Null until it has its app.
    const FarmCast* cast() const { return m_cast.get(); }
    farm::Overview view() const { return m_view; }
    QList<plan::Prop> props() const { return m_props; }
    QList<plan::Resident> residents() const { return m_residents; }
    QList<farm::MorningView> forecast() const;
    QList<farm::AccountView> ledger() const { return farm::ledgerOf(m_farm); }
    FarmQuote offer() const { return m_offer; }
    bool offering() const { return m_proposed.has_value(); }
    QString inside() const { return m_viewpoint.inside ? nameOf(*m_viewpoint.inside) : QString(); }
    void setInside(const QString& house);
    QColor tint() const;
    double seconds() const;

    /// Carries it out, or shows its quote as the `offer`. A refusal is `said`.
    Q_INVOKABLE void give(const petyard::FarmOrder& order);
    /// `name` is for an offer that takes one, and may be empty.
    Q_INVOKABLE void accept(const QString& name);
    Q_INVOKABLE void decline();
    /// In the painting's units. It is for show, and no rule reads it.
    Q_INVOKABLE void rideTo(QPointF point);
    /// With today's luck.
    Q_INVOKABLE petyard::farm::OddsView odds(int friendship, int mood, bool hasProfession) const;

signals:
    void appChanged();
    void wishesChanged();
    void changed();
    void offerChanged();
    void takingsToggled();
    void stepped();
    void pictureReady();
    void said(const QString& text, bool isWarning);
    void pageWanted(const QString& page);

private:
    /// `then` is not called once the visit is over.
    void ask(const farm::Order& order, const Then<farm::Answer>& then);
    void carryOut(const FarmOrder& order);
    void tell(const FarmOrder& order, const farm::Answer& answer);
    void askForNews();
    void refresh();
    void watchTeamsComeIn(const farm::Farm& next);
    void layOut();
    void follow();

    App* m_app = nullptr;
    bool m_shown = false;
    bool m_running = false;
    bool m_opened = false;
    QString m_fault;
    std::optional<SavedFarm> m_savedFarm;
    /// As last stored, or a new one for show. It has no rules while there is no `m_savedFarm`.
    farm::Farm m_farm;
    farm::Overview m_view;
    plan::Viewpoint m_viewpoint;
    Millis m_homecomingEnds = never;
    bool m_showsTakings = false;
    QList<plan::Prop> m_props;
    QList<plan::Resident> m_residents;
    FarmQuote m_offer;
    std::optional<FarmOrder> m_proposed;
    std::unique_ptr<FarmCast> m_cast;
    QTimer m_newsTimer;
    /// For a market. Farm time stands still meanwhile.
    int m_ordersWaiting = 0;
    Millis m_steppedAt = 0;
    Millis m_played = 0; ///< Toward the next step of farm time.
};

} // namespace petyard

#pragma once

#include "farm/trade/TradeState.h"

#include <vector>

// All that is stored of a farm. Every field is a key of the record, so a change here needs a migration.
namespace petyard::farm {

struct House {
    bool open = false;
    int trough = 0;
};

struct Cart {
    QString id;
    int wear = 0;
    bool lent = false; ///< To the builders.
};

/// Paid work that takes days, or an outing.
struct Project {
    QString id;
    Aim aim = Aim::Study;
    QString hand;
    QString horse; ///< In breeding, the mare.
    QString sire;
    QString foalName;
    int done = 0; ///< Working hours; minutes for a rest or an outing; care days for breeding.
    int needed = 0;
    int feed = 0; ///< Set aside, and not yet eaten.

    bool isOuting() const { return aim >= Aim::Explore; }
};

/// How keen a buyer is.
struct Appetite {
    int depth = 0;                ///< The worth of a good that halves its price. With 0 the price never falls.
    Stock glut;                   ///< By good: the worth that it has bought lately.
    QMap<QString, double> spoils; ///< By good: the share of its worth that an hour on the road takes.
    int earlyBy = 0;              ///< In farm minutes.
    double earlyPays = 1;
};

/// What was accepted. Later changes to the figures leave it alone.
struct Terms {
    double speed = 1;
    int load = 0;
    int mealMinutes = 0;
    int feedMinutes = 0;
    QMap<QString, int> prices; ///< For one regular piece of a good, or for a horse by its id.
    Appetite appetite;
};

struct Party {
    QStringList team;
    QString cart;
    QString horse; ///< On loan.
    Stop destination = Stop::Market;
    QString escort; ///< A friend, or the cat or dog.

    bool rides() const { return cart.isEmpty() && !horse.isEmpty(); }
};

struct Trip {
    QString id;
    Party party;
    Terms terms;
    QStringList wanted;  ///< Reserved at the supplier, until the exchange.
    QStringList fetched; ///< Bought, and not yet admitted.
    Stock cargo;         ///< With the meals and the feed.
    int coins = 0;
    Leg leg = Leg::Out;
    Stop from = Stop::Home;
    Stop to = Stop::Home; ///< The same as `from` while the team stands at a stop.
    double walked = 0;    ///< Minutes on foot from `from`.
    bool assisted = false;
    bool detouring = false;
    int minutes = 0;
    int horseMinutes = 0;
    Stock relief; ///< On its way to the team.
    int reliefAt = 0;
    Purpose purpose = Purpose::Sale;
    Stock crate; ///< Sealed, for the depot or the farm's own outpost: nobody eats from it.
    QString offer;
    int round = 0;
    int places = 0;     ///< For horses from the depot.
    bool waits = false; ///< For the market's answer.
    int leftOn = 0;     ///< A day, or 0 for a trip that meets no foxes.
    int apart = 0;      ///< Minutes until the escort is back.

    QStringList horses() const { return party.horse.isEmpty() ? fetched : fetched + QStringList{party.horse}; }
};

struct Schedule {
    QString id;
    Party party;
    Terms terms;
    QStringList goods; ///< As `--cargo` had them; empty for all produce.
    int spareFeed = 0;
    int roundsLeft = 0;
    int everyDays = 0;
    int nextDay = 0;
    QString waitsFor;
    bool upkeep = false; ///< It rests the horse and repairs the cart between rounds.
    Stock supplies;
};

/// Who hauls the farm's side of an offer. The id is the offer's.
struct Deal {
    QString id;
    Party party;
    Terms terms;
    int nextDay = 0;
    QString waitsFor;
};

struct Trading {
    /// The exchange of the computer-run neighbours. It has the supplier's horses only while the farm is in a market.
    Exchange home;
    std::vector<Neighbour> neighbours;
    QString market; ///< Empty while the farm trades alone.
    QString me;
    bool cutOff = false;
    QStringList former; ///< Memberships that have ended.
    int answered = 0;
    std::vector<Entry> outbox;
    Outlook seen;
    std::vector<Deal> deals;
    Stock owes; ///< What a restored farm gave away, and no longer has.
};

/// What may be spent in all, and what has been.
struct Allowance {
    int allowed = 0;
    int spent = 0;

    int left() const { return std::max(allowed - spent, 0); }
};

struct Steward {
    QString hand; ///< Empty if there is none.
    QStringList sells;
    Stock keeps;
    Allowance coins;
    Allowance feed;
    QString horse;
    QString waitsFor;
};

struct Hazard {
    Peril peril = Peril::Fire;
    Stop from = Stop::Home;
    Stop to = Stop::Home;
    int starts = 0; ///< In farm minutes, as `Farm::now`.
    int ends = 0;
};

/// A building that is paid for, and not yet finished.
struct Site {
    QString id;
    double done = 0;
    int needed = 0;
};

/// A patch of the meadow that grows a crop instead of grass.
struct Bed {
    int patch = 0;
    QString crop;
    int grown = 0; ///< In days on which it had water.
    bool watered = false;
};

/// What a machine is working on. The id is the machine's.
struct Batch {
    QString id;
    Stock goods;
    int readyOn = 0; ///< A day.
};

/// A request on the board.
struct Wanted {
    QString id;
    Asker asker = Asker::Baker;
    QString good;
    int count = 0;
    int reward = 0;
    Stop stop = Stop::Home;
    int due = 0; ///< In farm minutes.
};

/// An entry at a fair.
struct FairEntry {
    QString name;
    int day = 0;
    int score = 0;
    int place = 0; ///< From 1, or 0 until it is judged.
};

struct Note {
    int number = 0;
    int day = 0;
    int minute = 0;
    QString text;
    QString icon;
    bool urgent = false;
};

struct State {
    quint32 seed = 0;
    quint32 dice = 1;
    int serial = 0; ///< The last number given to an id.
    int day = 1;
    int minute = 0;
    int coins = 0;
    Stock store;
    int silo = 0;
    int water = 0; ///< Drawn for horses today.
    bool bowl = false;
    House coop;
    House barn;
    QList<int> grass; ///< Tufts by patch.
    QList<int> finds; ///< The patches where truffles lie.
    QStringList built;
    QString incubating; ///< The egg.
    int hatchesAt = 0;
    QString active;
    std::vector<Hand> hands;
    std::vector<Animal> animals; ///< Horses stay when they are gone, for their foals' pedigrees.
    std::vector<Cart> carts;
    std::vector<Project> projects;
    std::vector<Trip> trips;
    std::vector<Schedule> schedules;
    std::vector<Hazard> hazards;
    /// For coins, carts, animals and each good: how many came (+) and went (−), by reason.
    QMap<QString, Stock> ledger;
    std::vector<Note> notes; ///< Of yesterday and today.
    int lastNote = 0;
    QStringList marks; ///< What has been done at least once, for the guide, and the goals reached.
    Stock counts;      ///< How often, for the goals.
    int owed = 0;      ///< Rewards, which come with the evening's takings.
    Stock takings;     ///< Today's coins, by reason.
    Stock lastTakings;
    QMap<QString, Stock> gluts; ///< By buyer.
    std::vector<Site> sites;
    std::vector<Bed> beds;
    std::vector<Batch> batches;
    std::vector<Wanted> board;
    std::vector<FairEntry> fairs;
    Stock collection;   ///< By good or curio: 1 more than the finest grade so far.
    QStringList topics; ///< What the farm has learnt on the way to husbandry.
    QString successor;
    QString mount; ///< The horse that the active friend rides.
    int murkyDays = 0;
    int scoutedUntil = 0; ///< A day.
    Trading trading;
    Steward steward;
    Allowance groomCoins;
    Stock outpost; ///< What lies at the farm's own.
};

} // namespace petyard::farm

#pragma once

#include "farm/Farm.h"
#include "farm/Outcome.h"

namespace petyard::farm {

/// `petyard farm ACTION WORDS... --OPTIONS`, from the window, the command line or the socket.
struct Order {
    QString action;
    QStringList words;
    QJsonObject options;

    bool has(const QString& option) const { return options.contains(option) && options[option] != false; }
    QString text(const QString& option) const { return options[option].toVariant().toString(); }
};

/// A row of the farm's table of commands. It has either `act` or `look`.
struct Action {
    /// The action's word, then its arguments in capitals or spelled out. Those in brackets may be left out, and
    /// `...` takes many. The usage is checked against it.
    QString synopsis;
    QString summary;
    std::function<Outcome(Farm&, const Order&)> act;
    std::function<QJsonValue(const Farm&, const Order&)> look;

    QString name() const { return synopsis.section(' ', 0, 0); }
};

const QList<Action>& actions();
const Action* findAction(const QString& name);
/// Why the order fits no action, if it does not.
Status checkOrder(const Order& order);

struct Answer {
    QJsonValue value;
    /// Empty after a look or a quote.
    std::optional<Farm> changed;
};

/// The farm's rules, as one pure function.
Result<Answer> obey(const Farm& farm, const Order& order);

} // namespace petyard::farm

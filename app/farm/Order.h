#pragma once

#include "farm/Outcome.h"
#include "farm/Parameter.h"
#include "farm/Views.h"

#include <functional>
#include <typeindex>

namespace petyard::farm {

struct Action;

/// An action with its arguments, typed. It has either `act` or `look`.
struct Order {
    const Action* action = nullptr;
    std::function<Outcome(Farm&)> act{};
    std::function<QVariant(const Farm&)> look{};
    bool isQuote = false;
    /// For a farm that this order opens. With none, it is left to chance.
    std::optional<Result<quint32>> seed{};
};

/// A row of the farm's table of actions.
struct Action {
    enum class Needs { OpenFarm, FarmOrNew, RulesOnly };

    QString name;
    QString summary;
    /// In the order in which its function takes them.
    QList<Parameter> parameters;
    Needs needs;
    bool changesFarm;
    std::type_index function;
    /// From what was given for each parameter.
    Order (*read)(const Action&, const QList<QJsonValue>&);

    /// In a market, the command first asks for news.
    bool wantsNews = false;

    QString usage() const;
};

const QList<Action>& actions();

/// From `petyard farm WORDS... --OPTIONS`. An error is one of usage.
Result<Order> parseOrder(const QStringList& words, const QJsonObject& options);

/// Makes the orders of a function, which takes the farm and then the action's arguments.
template <auto Function>
struct OrdersOf;

template <typename Gives, typename FarmRef, typename... Arguments, Gives (*Function)(FarmRef, Arguments...)>
struct OrdersOf<Function> {
    static constexpr bool changesFarm = std::is_same_v<Gives, Outcome>;

    static Order with(const std::decay_t<Arguments>&... arguments)
    {
        const Action* action = &*std::ranges::find(actions(), std::type_index(typeid(OrdersOf)), &Action::function);
        if constexpr (changesFarm)
            return {.action = action, .act = [=](Farm& farm) { return Function(farm, arguments...); }};
        else
            return {.action = action,
                    .look = [=](const Farm& farm) { return QVariant::fromValue(Function(farm, arguments...)); }};
    }

    static Order read(const Action& action, const QList<QJsonValue>& given)
    {
        return [&]<size_t... At>(std::index_sequence<At...>)
        {
            return with(readAs<std::decay_t<Arguments>>(given.at(At), action.parameters.at(At))...);
        }
        (std::index_sequence_for<Arguments...>());
    }
};

template <auto Function>
Action declare(const char* name, const QString& summary, const QList<Parameter>& parameters = {},
               Action::Needs needs = Action::Needs::OpenFarm)
{
    using Orders = OrdersOf<Function>;
    return {name, summary, parameters, needs, Orders::changesFarm, typeid(Orders), Orders::read};
}

struct Answer {
    /// What `--json` prints.
    QJsonValue value;
    Outcome outcome{QString()};
    /// What the purse and the stores gain (+) and lose (−).
    Stock changes{};
    QList<NoteView> notes{};
    /// Empty after a look or a quote.
    std::optional<Farm> changed{};
};

/// An action's answer, as `--json` prints it.
QJsonObject printed(const Answer& answer, bool isQuote);

/// The farm's rules, as one pure function.
Result<Answer> obey(const Farm& farm, const Order& order);

} // namespace petyard::farm

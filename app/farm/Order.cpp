#include "farm/Order.h"

#include "farm/Days.h"
#include "farm/Stock.h"
#include "farm/Views.h"

#include <QRegularExpression>

namespace petyard::farm {
namespace {

QString orderFault(const Action& action, const Order& order)
{
    static const QRegularExpression options(R"( \[?--.*)");
    const QStringList places = QString(action.synopsis).remove(options).split(' ').mid(1);
    const qsizetype needed = places.size() - places.filter("[").size();
    if (order.words.size() < needed)
        return Text::tr("An argument is missing.");
    if (order.words.size() > places.size() && !action.synopsis.section(" --", 0, 0).contains("..."))
        return Text::tr("\"%1\" is one argument too many.").arg(singleLine(order.words[places.size()]));
    const QStringList words = QString(action.synopsis).remove(']').split(' ');
    for (const QString& name : order.options.keys()) {
        if (!words.contains("--" + name) && !words.contains("[--" + name) && !(name == u"quote" && action.act))
            return Text::tr("There is no option --%1 here.").arg(singleLine(name));
    }
    for (const QString& word : words) {
        if (word.startsWith(u"--") && !order.has(word.mid(2)))
            return Text::tr("The option %1 is missing.").arg(word);
    }
    return {};
}

/// What the purse and the stores gain (+) and lose (−).
QJsonObject changesOf(const Farm& before, const Farm& after)
{
    Stock changes = after.store;
    for (const auto& [key, count] : before.store.asKeyValueRange())
        add(changes, key, -count);
    add(changes, "hay", after.silo - before.silo);
    add(changes, "coins", after.coins - before.coins);
    return toJson(changes);
}

} // namespace

const Action* findAction(const QString& name)
{
    const auto found = std::ranges::find(actions(), name.toLower(), &Action::name);
    return found == actions().end() ? nullptr : &*found;
}

Status checkOrder(const Order& order)
{
    const Action* action = findAction(order.action);
    if (action == nullptr)
        return Error{
            Text::tr("The farm has no action \"%1\". \"petyard farm help\" lists them.").arg(singleLine(order.action))};
    if (const QString fault = orderFault(*action, order); !fault.isEmpty())
        return Error{Text::tr("%1\nUsage: petyard %2 %3").arg(fault, "farm", action->synopsis)};
    return Done{};
}

Result<Answer> obey(const Farm& farm, const Order& order)
{
    if (const Status usage = checkOrder(order); !usage)
        return usage.error();
    const Action& action = *findAction(order.action);
    try {
        if (action.look)
            return Answer{action.look(farm, order), {}};
        Farm next = farm;
        const Outcome outcome = action.act(next, order);
        next.mark(action.name());
        settle(next);

        const bool isQuote = order.has("quote");
        QJsonObject value = outcome.details;
        value["message"] = outcome.message;
        value["warnings"] = QJsonArray::fromStringList(outcome.warnings);
        value["changes"] = changesOf(farm, next);
        value["notes"] = outcome.details["notes"].toArray(notesAfter(next, farm.lastNote));
        value["quote"] = isQuote;
        return Answer{value, isQuote ? std::nullopt : std::optional(std::move(next))};
    } catch (const Refusal& refusal) {
        return Error{refusal.reason};
    }
}

} // namespace petyard::farm

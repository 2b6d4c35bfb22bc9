#include "farm/Order.h"

#include "farm/Days.h"
#include "farm/Goals.h"
#include "farm/Stock.h"

#include <QJsonArray>

namespace petyard::farm {
namespace {

Stock changesOf(const Farm& before, const Farm& after)
{
    Stock changes = after.store;
    for (const auto& [key, count] : before.store.asKeyValueRange())
        add(changes, key, -count);
    add(changes, "hay", after.silo - before.silo);
    add(changes, "coins", after.coins - before.coins);
    return changes;
}

} // namespace

QJsonObject printed(const Answer& answer, bool isQuote)
{
    const Outcome& outcome = answer.outcome;
    QJsonObject value = outcome.details;
    value["message"] = (QStringList{outcome.message} + outcome.terms).join('\n');
    value["warnings"] = QJsonArray::fromStringList(outcome.warnings);
    value["changes"] = toJson(QVariant::fromValue(answer.changes));
    value["notes"] = toJson(QVariant::fromValue(answer.notes));
    value["quote"] = isQuote;
    return value;
}

Result<Answer> obey(const Farm& farm, const Order& order)
{
    try {
        if (order.look)
            return Answer{toJson(order.look(farm))};
        Farm next = farm;
        if (order.isQuote)
            next.changeDice();
        const quint32 dice = next.dice;
        Answer answer{.value = {}, .outcome = order.act(next)};
        next.mark(order.action->name);
        settle(next);
        // Time notes them by itself, at the same moments whether it is waited out or skipped.
        if (next.now() == farm.now() && order.action->name != u"sync")
            noteGoals(next);
        if (order.isQuote && next.dice != dice && !answer.outcome.replacesFarm)
            answer.outcome.terms.append(Text::tr("Where chance has a say, this is only one way that it may go."));

        answer.changes = changesOf(farm, next);
        answer.notes = viewsOf(next, answer.outcome.notes.value_or(next.notesAfter(farm.lastNote)));
        answer.value = printed(answer, order.isQuote);
        if (!order.isQuote)
            answer.changed = std::move(next);
        return answer;
    } catch (const Refusal& refusal) {
        return Error{refusal.reason};
    }
}

} // namespace petyard::farm

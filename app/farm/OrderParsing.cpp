#include "farm/Order.h"

#include <QJsonArray>

namespace petyard::farm {
namespace {

/// What was given for each of the action's parameters, undefined where nothing was.
Result<QList<QJsonValue>> matched(const Action& action, QStringList words, const QJsonObject& options)
{
    QList<QJsonValue> given;
    QStringList known = action.changesFarm ? QStringList{"quote"} : QStringList();
    for (const Parameter& parameter : action.parameters) {
        if (!parameter.option.isEmpty()) {
            known.append(parameter.option);
            given.append(options[parameter.option]);
        } else if (words.isEmpty()) {
            if (!parameter.isOptional)
                return Error{Text::tr("An argument is missing.")};
            given.append(QJsonValue::Undefined);
        } else if (parameter.takesMany) {
            given.append(QJsonArray::fromStringList(std::exchange(words, {})));
        } else {
            given.append(words.takeFirst());
        }
    }
    if (!words.isEmpty())
        return Error{Text::tr("\"%1\" is one argument too many.").arg(singleLine(words.first()))};
    for (const QString& name : options.keys()) {
        if (!known.contains(name))
            return Error{Text::tr("There is no option --%1 here.").arg(singleLine(name))};
    }
    for (const Parameter& parameter : action.parameters) {
        if (!parameter.option.isEmpty() && !parameter.isOptional && !isGiven(options[parameter.option]))
            return Error{Text::tr("The option %1 is missing.").arg("--" + parameter.option)};
    }
    return given;
}

Result<quint32> seedFrom(const QString& word)
{
    bool isSeed = false;
    if (const quint32 seed = word.toUInt(&isSeed); isSeed)
        return seed;
    return Error{Text::tr("\"%1\" is not a whole number from %2 to %3.")
                     .arg(shortened(singleLine(word), 40), "0", "4294967295")};
}

} // namespace

QString Action::usage() const
{
    QString line = name;
    for (const Parameter& parameter : parameters)
        line += ' ' + parameter.usage();
    return line;
}

Result<Order> parseOrder(const QStringList& words, const QJsonObject& options)
{
    const QString name = words.value(0, "status").toLower();
    const auto action = std::ranges::find(actions(), name, &Action::name);
    if (action == actions().end())
        return Error{
            Text::tr("The farm has no action \"%1\". \"petyard farm help\" lists them.").arg(singleLine(name))};
    const Result<QList<QJsonValue>> given = matched(*action, words.mid(1), options);
    if (!given)
        return Error{Text::tr("%1\nUsage: petyard %2 %3").arg(given.error().message, "farm", action->usage())};
    Order order = action->read(*action, *given);
    order.isQuote = isGiven(options["quote"]);
    if (isGiven(options["seed"]))
        order.seed = seedFrom(textOf(options["seed"]));
    return order;
}

} // namespace petyard::farm

#include "Offers.h"

#include "agents/Activity.h"
#include "farm/Order.h"
#include "home/Commands.h"

#include <QRegularExpression>

namespace petyard::manual {
namespace {

/// For a word of a synopsis, such as FRIEND or wave|jump. Free text has no offers.
QStringList offersFor(const QString& word)
{
    static const QRegularExpression literals("^[a-z][a-z0-9|-]*$");
    static const QRegularExpression path("PATH|FILE|FOLDER|DEST");
    if (word == "FRIEND" || word == "PET")
        return {'<' + word.toLower() + '>'};
    if (word == "AGENT")
        return namesOf<Agent>();
    if (word == "STATE")
        return namesOf<Activity>();
    if (word.contains(path))
        return {"<file>"};
    return word.contains(literals) ? word.split('|') : QStringList();
}

QStringList settingKeys()
{
    QStringList keys = Settings().all().keys();
    for (QString& key : keys)
        key += '=';
    return keys;
}

/// The arguments of the synopsis's first form, without options and brackets.
QStringList argumentWords(const Command& command)
{
    static const QRegularExpression optionsAndBrackets(R"(\[--[^\]]*\]|(^| )--(?= )|\[|\])");
    static const QRegularExpression otherForms(R"((^| )(\| |--).*)");
    return command.synopsis().remove(optionsAndBrackets).remove(otherForms).split(' ', Qt::SkipEmptyParts);
}

/// The synopsis may spell out an option's values, where the table only names them.
QString valueWord(const Command& command, const Parameter& option)
{
    const QRegularExpression spelled("--" + QRegularExpression::escape(option.name) + R"( ([^ \]]+))");
    const QRegularExpressionMatch match = spelled.match(command.synopsis());
    return match.hasMatch() ? match.captured(1) : option.valueName;
}

} // namespace

QMap<QString, QStringList> offersByPlace()
{
    QMap<QString, QStringList> offers;
    for (const Command& command : commands()) {
        const QString start = command.verb + ' ';
        QStringList options{"--json", "--help"};
        for (const Parameter& option : command.options()) {
            options.append("--" + option.name);
            if (!option.valueName.isEmpty())
                offers[start + options.last()] = offersFor(valueWord(command, option));
        }
        offers[start + "options"] = options;

        int number = 0;
        for (const QString& word : argumentWords(command)) {
            const QString place = word.endsWith("...") ? QString("rest") : QString::number(++number);
            offers[start + place] = offersFor(word);
        }
    }
    offers["settings rest"] = settingKeys();
    for (const farm::Action& action : farm::actions())
        offers["farm 1"].append(action.name);
    // It is an agent for a friend, but has no hooks.
    offers["hooks 2"].removeAll("mcp");
    return offers;
}

QStringList valuedOptions()
{
    QStringList names;
    for (const Command& command : commands()) {
        for (const Parameter& option : command.options()) {
            if (!option.valueName.isEmpty())
                names.append("--" + option.name);
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace petyard::manual

#include "ShellCases.h"

#include "Offers.h"
#include "home/Commands.h"

namespace petyard::manual {
namespace {

QString shellWord(QString text, Dialect dialect)
{
    if (dialect == Dialect::Fish)
        text.replace('\\', R"(\\)");
    return '\'' + text.replace('\'', R"('\'')") + '\'';
}

} // namespace

QString offerCases(Dialect dialect)
{
    const QString branch = dialect == Dialect::Fish ? "        case %1; echo %2" : "        %1) echo %2 ;;";
    const QMap<QString, QStringList> offers = offersByPlace();
    QStringList lines;
    for (const auto& [place, words] : offers.asKeyValueRange())
        lines.append(branch.arg(shellWord(place, dialect), shellWord(words.join(' '), dialect)));
    return lines.join('\n');
}

QString quotedVerbs(Dialect dialect)
{
    QStringList lines;
    for (const Command& command : commands())
        lines.append("        " + shellWord(command.verb, dialect) + ' ' + shellWord(command.summary, dialect));
    return lines.join(" \\\n");
}

} // namespace petyard::manual

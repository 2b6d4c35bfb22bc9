#include "ManPage.h"

#include "home/Commands.h"

#include <QRegularExpression>

namespace petyard::manual {
namespace {

QString roff(QString text)
{
    return text.replace('\\', R"(\e)").replace('-', R"(\-)").replace('\'', R"(\(aq)");
}

} // namespace

QString commandParagraphs()
{
    static const QRegularExpression placeholder(R"(\b([A-Z]+)\b)");
    QStringList lines;
    for (const Command& command : commands()) {
        const QString synopsis = roff(command.synopsis()).replace(placeholder, R"(\fI\1\fR)");
        lines << ".TP" << (R"(\fB)" + roff(command.verb) + R"(\fR )" + synopsis).trimmed()
              << R"(\&)" + roff(command.summary) + '.';
    }
    return lines.join('\n');
}

QString settingLines()
{
    const QVariantMap defaults = Settings().all();
    QStringList lines;
    for (const auto& [key, value] : defaults.asKeyValueRange())
        lines.append(R"(\fB)" + key + R"(\fR=)" + roff(value.toString()));
    return lines.join('\n');
}

} // namespace petyard::manual

#include "agents/Origin.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

namespace petyard {
namespace {

constexpr qsizetype longestOriginPath = 4096;
constexpr qsizetype longestAncestry = 32;

} // namespace

Origin Origin::here()
{
    // TMUX is the socket, the server and the session, with commas.
    return {QDir::currentPath(), ancestryOf(QCoreApplication::applicationPid()).mid(1),
            qEnvironmentVariable("WINDOWID").toUInt(), qEnvironmentVariable("TMUX").section(',', 0, -3),
            qEnvironmentVariable("TMUX_PANE")};
}

Origin Origin::fromJson(const QJsonObject& json)
{
    static const QRegularExpression paneId(R"(\A%\d{1,9}\z)");
    Origin origin{json["folder"].toString().right(longestOriginPath),
                  {},
                  static_cast<quint32>(json["window"].toInteger()),
                  json["tmuxSocket"].toString().left(longestOriginPath),
                  paneId.match(json["tmuxPane"].toString()).captured()};
    const QJsonArray processes = json["ancestry"].toArray();
    for (qsizetype index = 0; index < std::min(processes.size(), longestAncestry); ++index)
        origin.ancestry.append({processes[index][0].toInteger(), processes[index][1].toInteger()});
    return origin;
}

QJsonObject Origin::toJson() const
{
    QJsonArray processes;
    for (const ProcessId& process : ancestry)
        processes.append(QJsonArray{process.pid, process.startTicks});
    return {{"folder", folder.right(longestOriginPath)},
            {"ancestry", processes},
            {"window", qint64{window}},
            {"tmuxSocket", tmuxSocket},
            {"tmuxPane", tmuxPane}};
}

} // namespace petyard

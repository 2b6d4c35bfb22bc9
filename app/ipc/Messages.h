#pragma once

#include "core/Result.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>

#include <functional>

namespace petyard {

/// A command, as the window, the command line and the socket all give it. Paths in it are absolute.
struct Request {
    QString verb;
    QStringList arguments;
    QJsonObject options;
};

struct Reply {
    /// Also the command line's exit code.
    enum Code { Success = 0, Refused = 1, WrongUsage = 2 };

    Code code = Success;
    QJsonValue value; ///< What `--json` prints. A refused `check` or `import` has one too.
    QString error;

    static Reply success(QJsonValue value = {}) { return {Success, std::move(value), {}}; }
    static Reply refusal(const Error& error) { return {Refused, {}, error.message}; }
    static Reply wrongUsage(QString message) { return {WrongUsage, {}, std::move(message)}; }
};

using ReplyHandler = std::function<void(const Reply&)>;
using RequestHandler = std::function<void(const Request&, ReplyHandler)>;

/// On the socket, each message is one line of JSON.
QByteArray toLine(const Request& request);
QByteArray toLine(const Reply& reply);
Result<Request> parseRequest(const QByteArray& line);
Reply parseReply(const QByteArray& line);

} // namespace petyard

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
    QString warning;               ///< What failed after the command had taken effect.
    bool isOutcomeUnknown = false; ///< A refusal that may have been carried out all the same.
    bool isQuitting = false;       ///< The app's last word: it has not begun whatever it has not answered.
    QByteArray longValue; ///< In place of `value`, as compact JSON: parsed, it would take several times the memory.

    /// Success, with a list that is JSON already.
    static Reply list(const QByteArray& json);
    /// The value, wherever it is held.
    QJsonValue parsedValue() const;

    static Reply success(QJsonValue value = {}, QString warning = {})
    {
        return {Success, std::move(value), {}, std::move(warning)};
    }
    static Reply refusal(const Error& error) { return {Refused, {}, error.message, {}, error.isOutcomeUnknown}; }
    static Reply wrongUsage(QString message) { return {WrongUsage, {}, std::move(message)}; }
};

/// Asks only whether the app is listening.
constexpr auto pingVerb = "ping";

using ReplyHandler = std::function<void(const Reply&)>;
using RequestHandler = std::function<void(const Request&, ReplyHandler)>;

Reply quittingReply();

/// On the socket, each message is one line of JSON.
QByteArray toLine(const Request& request);
QByteArray toLine(const Reply& reply);
Result<Request> parseRequest(const QByteArray& line);
Reply parseReply(const QByteArray& line);

} // namespace petyard

#pragma once

#include "home/Requests.h"
#include "home/Tables.h"
#include "ipc/Messages.h"

namespace petyard {

/// A request in words, from the command line or the socket. `reply` is called exactly once, perhaps later.
struct Call {
    Home* home = nullptr;
    RunningApp* app = nullptr;
    Request request;
    ReplyHandler reply;
    Error whyNoHome;

    QString word(qsizetype index) const { return request.arguments.value(index); }
    /// The words from that one on, as one text.
    QString text(qsizetype first) const { return request.arguments.mid(first).join(' '); }
    /// The `key=value` words from that one on. The last value of a key wins.
    QMap<QString, QString> assignments(qsizetype first) const;
    bool flag(const QString& name) const { return request.options[name].toBool(); }
    std::optional<QString> option(const QString& name) const;
    /// 0 if it is no number.
    std::optional<int> number(const QString& name) const;

    /// Runs a typed request, and replies. `report` turns its answer into JSON, or into a whole `Reply`.
    template <typename Typed, typename Report>
    void answer(const Typed& typed, Report report) const
    {
        const Context context{home, app, whyNoHome};
        const auto conclude = [report, send = reply](const auto& result) {
            send(result ? replyOf(report(*result)) : Reply::refusal(result.error()));
        };
        if constexpr (requires { typed.run(context); })
            conclude(typed.run(context));
        else
            typed.run(context, conclude);
    }

    template <typename Typed>
    void answer(const Typed& typed) const
    {
        answer(typed, [](Done) { return QJsonValue(); });
    }

private:
    static Reply replyOf(const QJsonValue& value) { return Reply::success(value); }
    static Reply replyOf(const Reply& whole) { return whole; }
};

/// An argument or an option. The help, the check of usage and the shells' completions all follow from these.
struct Parameter {
    /// A `Pet` is a path only if it is written as one. A `Secret` is an option whose value is read from standard input.
    /// A `SocketOnly` option is one that the command line adds by itself, and does not offer.
    enum class Kind { Word, Path, Pet, Assignment, Option, Secret, SocketOnly };

    Kind kind = Kind::Word;
    QString name;
    QString valueName;   ///< An option's; empty for a flag.
    QStringList choices; ///< If not empty, the words that it may be.
    bool isOptional = false;
    bool repeats = false;

    bool isOption() const { return kind == Kind::Option || kind == Kind::Secret; }
};

namespace takes {

Parameter word(const QString& name);
Parameter path(const QString& name);
Parameter petOrPath(const QString& name);
Parameter oneOf(const QStringList& choices);
Parameter assignments();
/// All the words that are left.
Parameter many(Parameter parameter);
Parameter optional(Parameter parameter);
Parameter flag(const QString& name);
Parameter option(const QString& name, const QString& valueName);
Parameter secret(const QString& name);
Parameter socketOnly(const QString& name);

} // namespace takes

/// What only the `petyard` program can do, with its own streams. Each gives the exit code.
class Terminal {
public:
    virtual ~Terminal() = default;

    virtual int watch(const Request& request) = 0;
    virtual int passOnHook(const Request& request) = 0;
    virtual int serveMcp(const Request& request) = 0;
    virtual int runMarket(const Request& request) = 0;
};

/// A verb: what it takes, its help, the typed request that it stands for, and how its answer is printed.
struct Command {
    /// `HomeIfItOpens` also runs on data that cannot be opened. `Window` is a running app too, but starts one if there
    /// is none.
    enum class Needs { Nothing, HomeIfItOpens, Home, App, Window };

    QString verb;
    QList<Parameter> parameters;
    QString usage; ///< Only where the parameters do not tell it well.
    QString summary;
    Needs needs = Needs::Home;
    /// Reads the words into a typed request, for `Call::answer`. The usage has been checked by then.
    std::function<void(const Call&)> run;
    /// The JSON of an answer, for a person. Errors are no part of it: they go to stderr.
    std::function<QString(const QJsonValue&)> prose = fieldsOfValue;
    int (Terminal::*takeOver)(const Request&) = nullptr; ///< In place of `run` and `prose`.
    bool isSlow = false;                                 ///< Its answer may take minutes.
    bool endsApp = false;
    bool forgivesUsage = false; ///< It takes over whatever its words are.

    QString synopsis() const;
    QList<Parameter> options() const;
    /// The one that takes that argument. Null if there is none.
    const Parameter* parameterAt(qsizetype index) const;
};

/// The one table that serves the command line and the socket. Each feature's folder has its rows.
const QList<Command>& commands();
const Command* findCommand(const QString& verb);

/// Why the request fits no command, if it does not.
Status checkUsage(const Request& request);

/// Checks the usage, and runs the command.
void execute(const Call& call);

} // namespace petyard

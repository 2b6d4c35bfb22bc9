#pragma once

#include "home/Reports.h"
#include "ipc/Server.h"
#include "support/Program.h"
#include "support/Scratch.h"

namespace petyard::testing {

/// A running app without its views: the real socket, commands and Home, with two friends.
struct Listener : Household, RunningApp {
    Listener() { QVERIFY(server.listen()); }

    void open(std::optional<Mode> /*mode*/) override {}
    Mode mode() const override { return Mode::Desktop; }
    void quit() override {}
    void preview(const QString& /*path*/) override {}
    void recall() override {}
    QJsonObject whereabouts() override { return {}; }
    bool shows(const QString& friendId) const override { return friendId == clover; }
    void say(const QString& friendId, const QString& text) override { directions.append(friendId + ' ' + text); }
    void react(const QString& friendId, const QString& clip) override { directions.append(friendId + ' ' + clip); }
    void act(const QString& /*friendId*/, const QString& action, const Then<QString>& then) override { then(action); }
    void bringToy(const QString& /*friendId*/, ToyKind /*kind*/, const Then<Done>& then) override { then(Done{}); }
    void feed(const QString& /*friendId*/, Snack /*snack*/, const Then<Done>& then) override { then(Done{}); }
    void putToysAway() override {}
    QString doing(const QString& /*friendId*/) const override { return {}; }
    bool oblige(const QString& /*friendId*/, const QString& /*action*/) override { return false; }
    Status raise(const Origin& /*origin*/) override { return Error{"A listener has no desktop."}; }
    YardPlay& yard() override { qFatal("A listener has no yard"); }

    /// As `friends` gives it, without that command's look through every sheet.
    QString status(int friendIndex = 0) const
    {
        return report(*home, home->friends()[friendIndex])["status"].toString();
    }

    QString clover = invite("clover");
    QString pip = invite("pip");
    QByteArray heard; ///< Every request that came over the socket.
    QStringList directions;
    Server server{scratch.folders(), [this](const Request& request, ReplyHandler reply) {
                      heard += toLine(request);
                      execute({home.get(), this, request, std::move(reply)});
                  }};
};

/// Waits for the program's end, while this process goes on handling events.
inline Outcome outcomeOf(QProcess& process)
{
    const bool ended = QTest::qWaitFor([&process] { return process.state() == QProcess::NotRunning; }, 30'000);
    return {ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
}

inline Outcome feed(const QStringList& arguments, const QByteArray& input, const QString& program = PETYARD_PROGRAM)
{
    Background process(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    return outcomeOf(process);
}

} // namespace petyard::testing

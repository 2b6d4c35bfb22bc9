#pragma once

#include "../farm/Game.h"
#include "farm/Stock.h"
#include "farm/trade/Pedigrees.h"
#include "farm/trade/Wire.h"
#include "home/farm/MarketKey.h"
#include "store/FarmTable.h"
#include "support/Program.h"

namespace petyard::testing {

/// A real market on loopback, and farms that are data folders. Each farm has the friends Pip, Clover and Smoky.
class World {
public:
    World() { serve(); }

    QString folder(const QString& name) const { return scratch.path("world/" + name); }

    /// Exit code -1 if it was killed.
    Outcome petyard(const QString& name, const QStringList& arguments, int diesAt = 0) const
    {
        QProcess process;
        start(process, QStringList{"--data", folder(name), "--json"} + arguments, diesAt);
        return endOf(process);
    }
    Outcome order(const QString& name, const QString& line, int diesAt = 0) const
    {
        return petyard(name, ("farm " + line).split(' '), diesAt);
    }
    Outcome host(const QString& action, const QStringList& more = {}) const
    {
        return petyard("host", QStringList{"market", action, folder("market")} + more);
    }
    QString invitation(const QStringList& options = {}) const
    {
        return host("invite", options).json()["invitation"].toString();
    }

    /// Lines are parted by `;`. A refusal fails the test.
    QJsonDocument play(const QString& name, const QString& lines) const
    {
        Outcome outcome;
        for (const QString& line : lines.split(';')) {
            outcome = order(name, line.trimmed());
            QTest::qVerify(outcome.code == 0, qPrintable(name + ": " + line), qPrintable(outcome.err), __FILE__,
                           __LINE__);
        }
        return outcome.json();
    }

    /// With husbandry, a paddock, a full purse and 30 wool.
    void found(const QString& name) const
    {
        for (const char* pet : {"pip", "clover", "smoky"})
            QCOMPARE(petyard(name, {"invite", pet}).code, 0);
        play(name, "open --seed=" + QString::number(qChecksum(name.toUtf8())));
        edit(name, [](farm::Farm& farm) {
            earn(farm, 20'000, "a test");
            for (const char* line : {"learn Pip", "buy meal 40", "end-day 9", "build paddock", "buy feed 60"}) {
                const Result<farm::Answer> answer = obeyLine(farm, line);
                QVERIFY2(answer, answer ? "" : qPrintable(answer.error().message));
                farm = answer->changed.value();
            }
            gain(farm, "wool", 30, "a test");
        });
    }

    void join(const QString& name) const
    {
        found(name);
        play(name, "join " + invitation() + " --as=" + name);
    }

    farm::Farm farmOf(const QString& name) const
    {
        return *farm::fromRecord(loadFarmRecord(**database(name + "/petyard.db"))->value(), shippedRules());
    }

    void edit(const QString& name, const std::function<void(farm::Farm&)>& change) const
    {
        farm::Farm farm = farmOf(name);
        change(farm);
        QVERIFY(saveFarmRecord(**database(name + "/petyard.db"), toRecord(farm)));
    }

    Result<std::unique_ptr<Database>> database(const QString& path) const { return Database::open(folder(path)); }
    MarketKey keyOf(const QString& name) const { return MarketKey::load(Folders{folder(name)}.marketKey()).value(); }

    /// Again on the same port.
    void serve(int diesAt = 0, const QStringList& options = {})
    {
        stop();
        start(server, QStringList{"market", "serve", folder("market"), "--json", "--listen", address} + options,
              diesAt);
        if (server.waitForReadyRead())
            address = QJsonDocument::fromJson(server.readAll())["address"].toString(address);
    }

    void stop()
    {
        server.kill();
        server.waitForFinished();
    }

    bool isServing() { return server.state() != QProcess::NotRunning && !server.waitForFinished(5); }

    /// Over those farms, the depot and the supplier, once the farms have had the market's news.
    void checkBooks(const QStringList& names, int horses) const
    {
        const Outcome audited = host("audit");
        QVERIFY2(audited.code == 0 && audited.json()["balanced"].toBool(), qPrintable(audited.out));
        farm::Stock surplus;
        for (const auto& [good, count] : audited.json()["depot"].toObject().toVariantMap().toStdMap())
            farm::add(surplus, good, count.toInt());
        farm::add(surplus, "horses", audited.json()["supplierHorses"].toInt() - horses);
        QStringList owned;
        for (const QString& name : names) {
            const farm::Farm farm = farmOf(name);
            QCOMPARE(audit(farm), "");
            QVERIFY(farm.trading.outbox.empty());
            QCOMPARE(farm.ledger["coins"]["horses"], -400 * farm.ledger["animals"]["supplier"]);
            for (const QString& good : farm.ledger.keys())
                farm::add(surplus, good,
                          good == u"animals" ? 0 : farm.ledger[good]["traded"] - farm.trading.owes[good]);
            owned += horsesOf(farm);
        }
        QCOMPARE(owned.removeDuplicates(), 0);
        farm::add(surplus, "horses", static_cast<int>(owned.size()));
        QCOMPARE(surplus, farm::Stock());
    }

    static QStringList horsesOf(const farm::Farm& farm)
    {
        QStringList ids;
        for (const farm::Animal& animal : farm.animals) {
            if (animal.isHorse() && animal.isOwned())
                ids.append(animal.id);
        }
        return marketIds(farm, ids);
    }

    static void start(QProcess& process, const QStringList& arguments, int diesAt)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LD_PRELOAD", PETYARD_SUDDEN_DEATH);
        environment.insert("ASAN_OPTIONS", environment.value("ASAN_OPTIONS") + ":verify_asan_link_order=0");
        environment.insert("DIE_AT_STEP", QString::number(diesAt));
        process.setProcessEnvironment(environment);
        process.start(PETYARD_PROGRAM, arguments);
    }

    static Outcome endOf(QProcess& process)
    {
        process.waitForFinished(60'000);
        return {process.error() == QProcess::UnknownError ? process.exitCode() : -1,
                QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
    }

    Scratch scratch;
    QString address = "127.0.0.1:0";

private:
    struct Server : QProcess {
        ~Server() override
        {
            kill();
            waitForFinished();
        }
    } server;
};

} // namespace petyard::testing

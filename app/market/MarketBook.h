#pragma once

#include "farm/Rules.h"
#include "farm/trade/TradeState.h"
#include "store/Database.h"

namespace petyard::market {

/// Stops the work of a `MarketBook::transact`, which then changes nothing.
struct Failure : std::exception {
    explicit Failure(Error cause) : error(std::move(cause)) {}
    Error error;
};

/// A market's one SQLite file. The live exchange is also held in memory, and only the rows that change are written.
class MarketBook {
public:
    enum class IfMissing { Create, Refuse };

    static Result<std::unique_ptr<MarketBook>> open(const QString& folder, const farm::Rules& rules,
                                                    IfMissing ifMissing);

    /// Commits `work`, with what it did to the exchange. It first takes in what other processes have changed.
    Status transact(const std::function<void(farm::Exchange&)>& work);

    // These are for `work`, and throw a `Failure`.
    QList<Database::Row> query(const QString& sql, const QVariantList& values = {});
    /// The first column of the first row, or empty.
    QString text(const QString& sql, const QVariantList& values = {});
    std::vector<farm::Entry> historyOf(const QString& member, int after, int most);

    const QString& id() const { return m_id; }

private:
    explicit MarketBook(std::unique_ptr<Database> database) : m_database(std::move(database)) {}

    void found(const farm::Rules& rules);
    void load();
    void store(const farm::Exchange& next);
    template <typename Record>
    Record read(const QVariant& json) const;
    template <typename Record>
    void storeRows(const QString& table, const QMap<QString, Record>& before, const QMap<QString, Record>& after);

    std::unique_ptr<Database> m_database;
    QString m_id;
    farm::Exchange m_exchange;
    /// SQLite's count of other connections' commits, when the exchange was read. Empty if it must be read again.
    QString m_readAt;
};

/// As tokens and invitations are kept. They are random, so they need no salt.
QString hashOf(const QString& secret);

} // namespace petyard::market

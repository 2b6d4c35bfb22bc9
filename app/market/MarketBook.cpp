#include "market/MarketBook.h"

#include "core/Folders.h"
#include "farm/Days.h"
#include "farm/trade/Invitation.h"
#include "farm/trade/Pedigrees.h"
#include "farm/trade/Wire.h"
#include "store/Migrations.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRandomGenerator>

namespace petyard::market {
namespace {

template <typename Record>
QString recordOf(const Record& record)
{
    return QString::fromUtf8(farm::encoded(record));
}

} // namespace

Result<std::unique_ptr<MarketBook>> MarketBook::open(const QString& folder, const farm::Rules& rules,
                                                     IfMissing ifMissing)
{
    const QString path = folder + "/market.db";
    if (!QFileInfo::exists(path) && ifMissing == IfMissing::Refuse)
        return Error{Text::tr("There is no market in %1.").arg(folder)};
    if (const Status made = QFileInfo(folder).isDir() ? Done{} : Folders{.data = folder}.createData(); !made)
        return made.error();
    Result<std::unique_ptr<Database>> database = Database::open(path);
    if (!database)
        return database.error();
    const auto backUp = [&] {
        return (*database)->run("VACUUM INTO ?", {path + ".before-" + farm::newSecret().left(8)});
    };
    if (const Status ready = migrate(**database, shippedMigrations(":/migrations/market"), backUp); !ready)
        return ready.error();
    std::unique_ptr<MarketBook> book(new MarketBook(std::move(*database)));
    const Status opened = book->m_database->transaction([&]() -> Status {
        try {
            if (book->text("SELECT id FROM market").isEmpty())
                book->found(rules);
            book->load();
            return Done{};
        } catch (const Failure& failure) {
            return failure.error;
        }
    });
    if (!opened)
        return opened.error();
    return book;
}

void MarketBook::found(const farm::Rules& rules)
{
    farm::Farm breeder = farm::newFarm(rules, QRandomGenerator::global()->generate());
    breeder.trading.market = farm::newSecret().left(8);
    breeder.trading.me = "supplier";
    query("INSERT INTO market VALUES (1, ?, '', '', ?)", {breeder.trading.market, recordOf(farm::Exchange())});
    query("INSERT INTO supplier VALUES (1, ?)", {recordOf(farm::Exchange{.supplier = {suppliersHorses(breeder)}})});
}

template <typename Record>
Record MarketBook::read(const QVariant& json) const
{
    const std::optional<Record> record = farm::decoded<Record>(json.toByteArray());
    if (!record)
        throw Failure({Text::tr("The database %1 is damaged: %2.")
                           .arg(m_database->path(), singleLine(json.toString().left(40)))});
    return *record;
}

void MarketBook::load()
{
    m_id = text("SELECT id FROM market");
    m_exchange = read<farm::Exchange>(text("SELECT books FROM market"));
    m_exchange.supplier = read<farm::Exchange>(text("SELECT record FROM supplier")).supplier;
    for (const Database::Row& row : query("SELECT id, record FROM members"))
        m_exchange.members[row["id"].toString()] = read<farm::Member>(row["record"]);
    for (const Database::Row& row : query("SELECT id, record FROM offers"))
        m_exchange.offers[row["id"].toString()] = read<farm::Offer>(row["record"]);
    m_readAt = text("PRAGMA data_version");
}

template <typename Record>
void MarketBook::storeRows(const QString& table, const QMap<QString, Record>& before,
                           const QMap<QString, Record>& after)
{
    for (const Record& record : after) {
        if (const auto old = before.find(record.id); old == before.end() || *old != record)
            query(QString("REPLACE INTO %1 VALUES (?, ?)").arg(table), {record.id, recordOf(record)});
    }
    for (const Record& record : before) {
        if (!after.contains(record.id))
            query(QString("DELETE FROM %1 WHERE id = ?").arg(table), {record.id});
    }
}

void MarketBook::store(const farm::Exchange& next)
{
    if (next.revision == m_exchange.revision)
        return;
    query("UPDATE market SET books = ?", {recordOf(farm::Exchange{.revision = next.revision, .books = next.books})});
    if (next.supplier != m_exchange.supplier)
        query("UPDATE supplier SET record = ?", {recordOf(farm::Exchange{.supplier = next.supplier})});
    storeRows("members", m_exchange.members, next.members);
    storeRows("offers", m_exchange.offers, next.offers);
    m_exchange = next;
}

Status MarketBook::transact(const std::function<void(farm::Exchange&)>& work)
{
    Status status = m_database->transaction([&]() -> Status {
        try {
            if (text("PRAGMA data_version") != m_readAt)
                load();
            farm::Exchange next = m_exchange;
            work(next);
            store(next);
            return Done{};
        } catch (const Failure& failure) {
            return failure.error;
        }
    });
    if (!status)
        m_readAt.clear();
    return status;
}

QList<Database::Row> MarketBook::query(const QString& sql, const QVariantList& values)
{
    const Result<QList<Database::Row>> rows = m_database->query(sql, values);
    if (!rows)
        throw Failure(rows.error());
    return *rows;
}

QString MarketBook::text(const QString& sql, const QVariantList& values)
{
    const QList<Database::Row> rows = query(sql, values);
    return rows.isEmpty() ? QString() : rows.first().first().toString();
}

std::vector<farm::Entry> MarketBook::historyOf(const QString& member, int after, int most)
{
    std::vector<farm::Entry> entries;
    for (const Database::Row& row :
         query("SELECT entry FROM history WHERE member = ? AND number > ? ORDER BY number LIMIT ?",
               {member, after, most}))
        entries.push_back(read<farm::Entry>(row["entry"]));
    return entries;
}

QString hashOf(const QString& secret)
{
    return QString::fromLatin1(QCryptographicHash::hash(secret.toUtf8(), QCryptographicHash::Sha256).toHex());
}

} // namespace petyard::market

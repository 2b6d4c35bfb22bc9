#include "store/Bundle.h"

#include "core/Text.h"
#include "petfile/Files.h"
#include "petfile/Writing.h"
#include "store/Migrations.h"
#include "store/Seal.h"
#include "store/Snapshots.h"

#include <QDirIterator>

namespace petyard {
namespace {

constexpr qint64 largestPetFile = 128 * mebibyte;

BundleContents countRows(Database& database, std::optional<qint64> pets)
{
    return {database.number("SELECT count(*) FROM friends").value_or(0),
            database.number("SELECT count(*) FROM messages").value_or(0), pets};
}

Status addPet(Database& bundle, const QDir& shelf, const QString& id)
{
    QDirIterator files(shelf.filePath(id), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QFileInfo file(files.next());
        const Checked<QByteArray> bytes = readFile(file.filePath(), largestPetFile);
        if (!bytes)
            return Error{file.filePath() + ": " + bytes.error().message};
        const QVariantList values{shelf.relativeFilePath(file.filePath()), file.lastModified().toSecsSinceEpoch(),
                                  bytes->size(), *bytes};
        if (Status added = bundle.run("INSERT INTO sqlar VALUES (?, 33188, ?, ?, ?)", values); !added)
            return added;
    }
    return Done{};
}

Result<BundleContents> addPets(const QString& path, const QDir& shelf)
{
    const Result<std::unique_ptr<Database>> bundle = Database::open(path);
    if (!bundle)
        return bundle.error();
    const QStringList ids = shelf.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    Status status = (*bundle)->transaction([&] {
        Status added =
            (*bundle)->run("CREATE TABLE sqlar (name TEXT PRIMARY KEY, mode INT, mtime INT, sz INT, data BLOB)");
        for (const QString& id : ids)
            added = added ? addPet(**bundle, shelf, id) : added;
        return added;
    });
    status = status ? (*bundle)->checkPages() : status;
    return status ? Result<BundleContents>(countRows(**bundle, ids.size())) : status.error();
}

Result<qint64> extractPets(Database& bundle, const QString& folder)
{
    const auto entries = bundle.query("SELECT rowid AS id, name, length(data) AS size FROM sqlar");
    if (!entries)
        return entries.error();
    QSet<QString> ids;
    if (!QDir().mkpath(folder))
        return Error{Text::tr("There is no room to unpack it. Is the disk full or read-only?")};
    for (const Database::Row& entry : *entries) {
        const std::optional<QString> name = pathInside(entry["name"].toString());
        if (!name || !name->contains('/') || entry["size"].toLongLong() > largestPetFile)
            return Error{Text::tr("Its file \"%1\" cannot be part of a pet.")
                             .arg(shortened(singleLine(entry["name"].toString()), 200))};
        const auto data = bundle.query("SELECT data FROM sqlar WHERE rowid = ?", {entry["id"]});
        if (!data)
            return data.error();
        if (const Checked<Done> written = writeFile(folder + '/' + *name, data->value(0)["data"].toByteArray());
            !written)
            return Error{written.error().text()};
        ids.insert(name->section('/', 0, 0));
    }
    return ids.size();
}

} // namespace

Result<BundleContents> writeBundle(const QString& database, const QString& pets, const QString& path)
{
    const Result<std::unique_ptr<Database>> live = Database::open(database, Database::Access::Read);
    if (const Status copied = live ? copyDatabase(**live, path) : live.error(); !copied)
        return copied.error();
    QFile::setPermissions(path, ownerOnly);
    Result<BundleContents> contents = addPets(path, pets);
    return !contents || seal(path) ? contents : Error{Text::tr("Cannot write to %1.").arg(path)};
}

Result<BundleContents> unpackBundle(const QString& path, const QString& database, const QString& pets)
{
    const Checked<QByteArray> start = readFile(path, std::numeric_limits<qint64>::max(), 16);
    if (!start)
        return Error{start.error().message};
    const Error foreign{Text::tr("It is not a Petyard backup.")};
    if (!start->startsWith("SQLite format 3"))
        return foreign;
    if (!copyFile(path, database))
        return Error{Text::tr("There is no room to unpack it. Is the disk full or read-only?")};
    const Result<std::unique_ptr<Database>> opened = Database::open(database);
    if (!opened)
        return opened.error();
    Database& copy = **opened;
    const auto count = [&copy](const QString& what) {
        return copy.number("SELECT count(*) FROM sqlite_master WHERE " + what).value_or(0);
    };
    const bool hasPets = count("name = 'sqlar'") > 0;
    if (!copy.checkPages() || (hasPets && !isSealed(path)))
        return Error{Text::tr("It is damaged or cut short.")};
    if (copy.number("PRAGMA user_version") > shippedMigrations().size())
        return Error{Text::tr("It was made by a newer Petyard. Please update Petyard.")};
    if (count("name IN ('friends', 'spots', 'settings')") < 3 || count("type IN ('view', 'trigger')") > 0)
        return foreign;

    const Result<qint64> petCount = hasPets ? extractPets(copy, pets) : 0;
    if (!petCount)
        return petCount.error();
    if (const Status migrated = migrate(copy, shippedMigrations(), [] { return Status(Done{}); }); !migrated)
        return migrated.error();
    return countRows(copy, hasPets ? std::optional(*petCount) : std::nullopt);
}

Status replaceRows(Database& live, const QString& source)
{
    const auto tables =
        live.query("SELECT name FROM main.sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
    if (!tables)
        return tables.error();
    QList<Database::Statement> statements{{"PRAGMA defer_foreign_keys = ON", {}},
                                          {"DELETE FROM passing_messages", {}},
                                          {"DELETE FROM passing_memories", {}}};
    for (const Database::Row& table : *tables)
        statements.append({"DELETE FROM main." + table["name"].toString(), {}});
    for (const Database::Row& table : *tables)
        statements.append(
            {QString("INSERT INTO main.%1 SELECT * FROM %2.%1").arg(table["name"].toString(), source), {}});
    return live.runAll(statements);
}

} // namespace petyard

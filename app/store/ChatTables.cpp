#include "store/ChatTables.h"

namespace petyard {
namespace {

/// For GLOB, since SQLite's LIKE knows the letter case of ASCII alone.
QString anyCasePattern(const QString& search)
{
    QString pattern = "*";
    for (const char32_t letter : search.normalized(QString::NormalizationForm_C).toUcs4()) {
        const std::u32string cases{QChar::toLower(letter), QChar::toUpper(letter), letter};
        const bool needsSet = cases[0] != cases[1] || letter == '*' || letter == '?' || letter == '[';
        pattern += needsSet ? '[' + QString::fromStdU32String(cases) + ']' : QString::fromUcs4(&letter, 1);
    }
    return pattern + '*';
}

} // namespace

Status prepareMessages(Database& database)
{
    return database.runAll({{"PRAGMA temp_store = MEMORY", {}},
                            {"PRAGMA secure_delete = ON", {}},
                            {"CREATE TEMP TABLE passing_messages AS SELECT * FROM messages WHERE 0", {}},
                            {"CREATE TEMP TABLE passing_memories AS SELECT * FROM memories WHERE 0", {}}});
}

QList<Database::Statement> copyOfPassingMessages(Database& database)
{
    QList<Database::Statement> statements;
    for (const QString& table : QStringList{"passing_messages", "passing_memories"}) {
        const auto rows = database.query("SELECT * FROM " + table);
        for (const Database::Row& row : rows ? *rows : QList<Database::Row>()) {
            statements.append({QString("INSERT INTO %1 (%2) VALUES (%3)")
                                   .arg(table, row.keys().join(", "), QStringList(row.size(), "?").join(", ")),
                               row.values()});
        }
    }
    return statements;
}

Result<QList<Message>> loadMessages(Database& database, const QString& friendId, int limit, const QString& search,
                                    qint64 beforeId)
{
    const QString pattern = anyCasePattern(search);
    const auto rows = database.query("SELECT * FROM messages WHERE friend = ? AND id < ? AND text GLOB ? UNION ALL"
                                     " SELECT * FROM passing_messages WHERE friend = ? AND id < ? AND text GLOB ?"
                                     " ORDER BY id DESC LIMIT ?",
                                     {friendId, beforeId, pattern, friendId, beforeId, pattern, limit});
    if (!rows)
        return rows.error();
    QList<Message> messages;
    for (const Database::Row& row : *rows) {
        messages.prepend({row["id"].toLongLong(), fromName<Sender>(row["sender"].toString()).value_or(Sender::Friend),
                          row["text"].toString(), row["at"].toLongLong(), row["model"].toString(),
                          row["cut_short"].toBool(), row["guest"].toString(), row["guest_name"].toString()});
    }
    return messages;
}

Status addMessages(Database& database, const QString& friendId, const QList<Message>& messages, bool keep)
{
    const QString sql = QString("INSERT INTO %1 (id, friend, sender, text, at, model, cut_short, guest, guest_name)"
                                " VALUES (1 + max(ifnull((SELECT max(id) FROM messages), 0),"
                                " ifnull((SELECT max(id) FROM passing_messages), 0)), ?, ?, ?, ?, ?, ?, ?, ?)")
                            .arg(keep ? "messages" : "passing_messages");
    QList<Database::Statement> statements;
    for (const Message& message : messages) {
        statements.append({sql,
                           {friendId, nameOf(message.from), message.text, message.at, message.model, message.cutShort,
                            message.guest, message.guestName}});
    }
    return database.runAll(statements);
}

Status eraseMessages(Database& database, const QString& friendId, qint64 firstId)
{
    return database.runAll({{"DELETE FROM messages WHERE friend = ? AND id >= ?", {friendId, firstId}},
                            {"DELETE FROM passing_messages WHERE friend = ? AND id >= ?", {friendId, firstId}}});
}

Result<QHash<QString, QString>> loadDrafts(Database& database)
{
    const auto rows = database.query("SELECT * FROM drafts");
    if (!rows)
        return rows.error();
    QHash<QString, QString> drafts;
    for (const Database::Row& row : *rows)
        drafts[row["friend"].toString()] = row["text"].toString();
    return drafts;
}

Status saveDraft(Database& database, const QString& friendId, const QString& text)
{
    if (text.isEmpty())
        return database.run("DELETE FROM drafts WHERE friend = ?", {friendId});
    return database.run("REPLACE INTO drafts (friend, text) SELECT id, ? FROM friends WHERE id = ?", {text, friendId});
}

Result<QHash<QString, Millis>> loadLinesSaid(Database& database, const QString& friendId)
{
    const auto rows = database.query("SELECT line, at FROM lines_said WHERE friend = ?", {friendId});
    if (!rows)
        return rows.error();
    QHash<QString, Millis> said;
    for (const Database::Row& row : *rows)
        said[row["line"].toString()] = row["at"].toLongLong();
    return said;
}

QString lastLineSaid(Database& database, const QString& friendId)
{
    const auto rows =
        database.query("SELECT line FROM lines_said WHERE friend = ? ORDER BY rowid DESC LIMIT 1", {friendId});
    return rows ? rows->value(0).value("line").toString() : QString();
}

Status noteLinesSaid(Database& database, const QString& friendId, const QStringList& lines, Millis now)
{
    QList<Database::Statement> statements;
    for (const QString& line : lines)
        statements.append({"REPLACE INTO lines_said (friend, line, at) VALUES (?, ?, ?)", {friendId, line, now}});
    return database.runAll(statements);
}

Status forgetLinesSaid(Database& database, const QString& friendId)
{
    return database.run("DELETE FROM lines_said WHERE friend = ?", {friendId});
}

Result<QList<Provider>> loadProviders(Database& database)
{
    const auto rows = database.query("SELECT * FROM providers ORDER BY position");
    if (!rows)
        return rows.error();
    QList<Provider> providers;
    for (const Database::Row& row : *rows) {
        providers.append({row["name"].toString(), fromName<Protocol>(row["type"].toString()).value_or(Protocol::OpenAi),
                          QUrl(row["url"].toString()), row["model"].toString(), row["key_variable"].toString(),
                          row["key_entry"].toString(), row["timeout"].toInt()});
    }
    return providers;
}

Status saveProvider(Database& database, const Provider& provider)
{
    return database.run("INSERT INTO providers (name, type, url, model, key_variable, key_entry, timeout)"
                        " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (name) DO UPDATE SET type = excluded.type,"
                        " url = excluded.url, model = excluded.model, key_variable = excluded.key_variable,"
                        " key_entry = excluded.key_entry, timeout = excluded.timeout",
                        {provider.name, nameOf(provider.type), provider.url.toString(), provider.model,
                         provider.keyVariable, provider.keyEntry, provider.timeoutSeconds});
}

Status deleteProvider(Database& database, const QString& name)
{
    return database.runAll({{"DELETE FROM providers WHERE name = ?", {name}},
                            {"UPDATE friends SET provider = '' WHERE provider = ?", {name}}});
}

} // namespace petyard

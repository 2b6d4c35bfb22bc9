#pragma once

#include "core/Talk.h"
#include "store/Database.h"

#include <limits>

namespace petyard {

/// Once per connection. Messages and memories that are not to be kept go into tables that are on no disk.
Status prepareMessages(Database& database);

/// What puts those into another connection.
QList<Database::Statement> copyOfPassingMessages(Database& database);

/// The latest `limit` messages that contain `search`, oldest first. A negative limit is none.
Result<QList<Message>> loadMessages(Database& database, const QString& friendId, int limit = -1,
                                    const QString& search = {}, qint64 beforeId = std::numeric_limits<qint64>::max());
Status addMessages(Database& database, const QString& friendId, const QList<Message>& messages, bool keep);
/// Those from `firstId` on.
Status eraseMessages(Database& database, const QString& friendId, qint64 firstId = 0);

/// What the user has typed and not sent, by friend.
Result<QHash<QString, QString>> loadDrafts(Database& database);
/// An empty text removes it. That of a friend who has been deleted is dropped.
Status saveDraft(Database& database, const QString& friendId, const QString& text);

/// When the friend last said each scripted line.
Result<QHash<QString, Millis>> loadLinesSaid(Database& database, const QString& friendId);
/// Empty if there is none.
QString lastLineSaid(Database& database, const QString& friendId);
Status noteLinesSaid(Database& database, const QString& friendId, const QStringList& lines, Millis now);
Status forgetLinesSaid(Database& database, const QString& friendId);

Result<QList<Provider>> loadProviders(Database& database);
Status saveProvider(Database& database, const Provider& provider);
/// Its friends go back to scripted lines.
Status deleteProvider(Database& database, const QString& name);

} // namespace petyard

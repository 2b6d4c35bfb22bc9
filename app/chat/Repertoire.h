#pragma once

#include "chat/Speaker.h"
#include "core/Clock.h"
#include "core/Result.h"

#include <QJsonArray>
#include <QRandomGenerator>

namespace petyard {

/// The written lines of one language. docs/chat.md gives the format.
class Repertoire {
public:
    /// When each line was last said.
    using Said = QHash<QString, Millis>;

    /// The locale's language if `folder` has it, and otherwise English.
    static Result<Repertoire> load(const QString& folder, const QLocale& locale = {});

    QString topicOf(const QString& message) const;
    /// A line on the message's topic that has not been said for a day; else such a line on any; else the oldest.
    QString answer(const Speaker& speaker, const QString& message, const Said& said, QRandomGenerator& random) const;
    /// The turns of a chat between two friends, chosen by its first line in the same way.
    QStringList duet(const Speaker& opener, const Said& said, QRandomGenerator& random) const;

    /// A line with its placeholders filled in.
    static QString spoken(const QString& line, const Speaker& speaker);

private:
    QStringList linesOn(const QString& topic, const Speaker& speaker) const;

    QJsonArray m_topics;
    QJsonArray m_lines;
    QJsonArray m_duets;
};

} // namespace petyard

#pragma once

#include "chat/Speaker.h"
#include "chat/Understanding.h"
#include "core/Clock.h"
#include "core/Result.h"

#include <QJsonObject>
#include <QRandomGenerator>

namespace petyard {

/// The written lines of one language. docs/chat.md gives the format.
class Repertoire {
public:
    /// When each line was last said.
    using Said = QHash<QString, Millis>;

    /// The locale's language if `folder` has it, and otherwise English.
    static Result<Repertoire> load(const QString& folder, const QLocale& locale = {});

    /// `lastLine` is the friend's own, which may have been a question.
    Meaning meaningOf(const QString& message, const QString& lastLine = {}, QDate today = {}) const;
    /// A line on the topic that has not been said for a day. Failing that, small talk gives way to such a line on any
    /// topic, and anything else to its own oldest.
    QString lineOn(const QString& topic, const Speaker& speaker, const Said& said, QRandomGenerator& random) const;
    /// A question to follow a line on that topic, now and then, and none twice in a day. It may be empty.
    QString questionAfter(const QString& topic, const Speaker& speaker, const Said& said,
                          QRandomGenerator& random) const;
    /// What the user could say next: the answers to a question, or else a few things that are understood.
    QStringList repliesTo(const QString& lastLine, qint64 turn) const;
    /// The turns of a chat between two friends, chosen by its first line as `lineOn` chooses.
    QStringList duet(const Speaker& opener, const Said& said, QRandomGenerator& random) const;
    /// The ids of those that it could write now, in their order.
    QStringList lettersBy(const Speaker& writer) const;
    QString letter(const QString& id) const;
    /// A line with its placeholders filled in.
    static QString spoken(const QString& line, const Speaker& speaker);

private:
    QStringList linesOn(const QString& topic, const Speaker& speaker) const;
    QJsonObject groupOf(const QString& line) const;

    QJsonArray m_topics;
    QJsonArray m_lines;
    QJsonArray m_duets;
    QJsonArray m_letters;
    QStringList m_suggestions;
};

} // namespace petyard

#pragma once

#include "core/Talk.h"
#include "home/Requests.h"

#include <QByteArrayList>
#include <QJsonObject>

namespace petyard {

QJsonObject reportMessage(const Message& message);

/// Messages as the items of a JSON list, without its brackets.
QByteArray compactItems(const QList<Message>& messages);

struct EncodedHistory {
    QByteArrayList pages; ///< Oldest first.
    qsizetype messages = 0;
};

/// Reads a page at a time and keeps only its encoding, so that a long history neither fills memory nor stalls the app.
struct ReadHistory {
    QString who;
    QString search;
    std::optional<int> last;
    std::function<QByteArray(const QList<Message>&)> encode; ///< It may run on another thread.

    void run(const Context& context, const Then<EncodedHistory>& then) const;
};

/// Answers with the number of messages.
struct ExportHistory {
    QString who;
    QString path; ///< JSON if it ends so, and otherwise text.
    bool replaces = false;

    void run(const Context& context, const Then<qsizetype>& then) const;
};

struct EraseHistory {
    QString who;

    Status run(const Context& context) const;
};

/// Refuses an option's count that is given and out of range.
Status checkCount(const QString& option, std::optional<int> count, int most);

} // namespace petyard

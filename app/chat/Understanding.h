#pragma once

#include <QDate>
#include <QJsonArray>

namespace petyard {

/// What the script takes a message to mean.
struct Meaning {
    QString topic;
    QString what; ///< What the user has told: a name, a thing, or a birthday as MM-dd.
};

/// By a repertoire's `topics`. `asked` is what the friend's last line asked for, if anything.
Meaning meaningOf(const QJsonArray& topics, const QString& message, const QString& asked, QDate today);

/// The day of the year that a text names, as MM-dd. Empty if it names none, or could be either of two.
QString birthdayIn(const QString& text);

} // namespace petyard

#pragma once

#include <QCoreApplication>
#include <QString>

namespace petyard {

/// The translation context of messages made outside any QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// One trimmed line without control characters, so that a name cannot break a title, a list or a terminal.
QString singleLine(const QString& text);

/// At most `length` UTF-16 units, never ending in half a character.
QString shortened(const QString& text, qsizetype length);

/// Equality as a person means it: letter case and Unicode composition do not count.
bool sameWords(const QString& a, const QString& b);

} // namespace petyard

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

/// `singleLine`, or nothing if none of it can be seen. What is kept is whole, with its joiners and selectors.
QString visibleLine(const QString& text);

/// What every limit counts: characters as a person sees them, so an emoji or a letter with its accents is one.
/// It is never more than `text.size()`, nor less than a sixteenth of it, so an endless character is over any limit.
qsizetype characterCount(const QString& text);

/// As much of the start as has a `characterCount` of at most `length`.
QString firstCharacters(const QString& text, qsizetype length);

/// `firstCharacters`, trimmed.
QString shortened(const QString& text, qsizetype length);

/// Equality as a person means it: letter case and Unicode composition do not count.
bool sameWords(const QString& a, const QString& b);

} // namespace petyard

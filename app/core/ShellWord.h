#pragma once

#include <QRegularExpression>

namespace petyard {

/// Text as one word of a command line for a POSIX shell.
inline QString shellWord(QString word)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./+-]+\z)");
    return plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

} // namespace petyard

#pragma once

#include "ipc/Messages.h"

namespace petyard {

struct Invocation {
    Request request;
    bool json = false;
    bool help = false;
    bool version = false;
};

/// Reads the program's arguments against the command table. No verb means `open`. An error is wrong usage.
Result<Invocation> parseArguments(const QStringList& arguments);

/// The verb and its arguments without the options, even where the usage is wrong.
QStringList wordsOf(const QStringList& arguments);

QString helpText();

} // namespace petyard

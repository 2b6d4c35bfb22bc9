#pragma once

#include <QString>

namespace petyard::manual {

/// A tagged paragraph of roff for each command.
QString commandParagraphs();

/// Each setting with its default, as lines of roff.
QString settingLines();

} // namespace petyard::manual

#pragma once

#include <QMap>
#include <QStringList>

namespace petyard::manual {

/// What a shell offers in each place, read from the command table. A place is "VERB options", "VERB --OPTION" for that
/// option's value, "VERB 1" for the first argument, or "VERB rest" for those not numbered. An offer is a list of words,
/// or one of <file>, <friend> and <pet>.
QMap<QString, QStringList> offersByPlace();

/// The options that take the next word as their value, with their dashes.
QStringList valuedOptions();

} // namespace petyard::manual

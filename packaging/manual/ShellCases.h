#pragma once

#include <QString>

namespace petyard::manual {

/// `Bourne` serves bash and zsh.
enum class Dialect { Bourne, Fish };

/// The branches of a case statement, each of which prints the offers of one place.
QString offerCases(Dialect dialect);

/// Each verb and its summary, as quoted words on one continued line.
QString quotedVerbs(Dialect dialect);

} // namespace petyard::manual

#pragma once

#include "home/Home.h"

namespace petyard {

/// Brings over the chat servers of each save that the database keeps, once, and gives them to their friends. Providers
/// of other types stay in the kept save, as they are.
Status bringProviders(Home& home);

/// What the user should know about a save's providers: that keys are needed again, and which cannot come.
QStringList providerNotes(const QByteArray& stateText);

} // namespace petyard
